/** The most that the server accepts. Each is well above what play needs. */
export const LIMITS = {
  nameLength: 40,
  chatLength: 500,
  routePoints: 128,
  /** The models that one command can move. */
  groupMembers: 20,
  /** The pieces that one drag at an open table can show. */
  carriedPieces: 600,
  /** A message from a player, or the body of a request. */
  messageBytes: 64 * 1024,
  /** The body of a request that may bring two forces, a layout and a scenario, with their pictures. */
  uploadBytes: 6 * 1024 * 1024,
  /** Messages of one kind, from one seat or one viewer. */
  messagesInTenSeconds: 1000,
  /** How much of the chat a player is sent on connecting. */
  chatLines: 200,
  /** What may wait to be sent to a player or a viewer who is not reading. */
  queuedBytes: 4 * 1024 * 1024,
  clockMinutes: 10 * 60,
  clockDays: 14,
  delaySeconds: 30 * 60,
  viewerMessageBytes: 8 * 1024,
  viewerLinesInTenSeconds: 5,
  /** A caster's arrows and rings. */
  drawings: 40,
  /** The browsers and scripts of one player. */
  devices: 20,
  deviceLinkMinutes: 10,
  /** On the front page. */
  listedGames: 24,
  /** In one answer of a player's own games. */
  ownGames: 200,
  /** The games that one request can ask the replays of. */
  replaysAsked: 200,
  /** The seats that one request can claim. */
  claims: 20,
  listedChallenges: 60,
  challengesOfAPlayer: 5,
  /** The would-be guests who can talk to a lobby's host, and the lines that each can send before being answered. */
  conversations: 10,
  unansweredLines: 10,
} as const;

/** What a game's id may look like. */
export const GAME_ID = /^[\w-]{1,64}$/;
