import { type Client, CloseCode, type MessageContext, Room, type RoomException } from '@colyseus/core';
import type { GameState, Seat } from '@sandtable/engine';
import { refuse } from '@sandtable/match';
import {
  type Answer,
  type LogEntry,
  logEntryOf,
  type MatchView,
  NO_SUCH_GAME,
  type RevisionView,
  type RoomMessages,
} from '@sandtable/protocol';
import { askMessage, describeProblem, pointerMessage } from '@sandtable/protocol/requests';
import { RoomState, writeGame, writeMatch } from '@sandtable/protocol/room-state';
import { now } from '../common/time.ts';
import type { Visit } from '../games/attendance.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { TOO_FAST } from '../games/refusals.ts';
import { answer, type Identity, type SeatIdentity } from './answer.ts';
import { guardSending } from './guard-sending.ts';
import { inOneWrite } from './one-write.ts';
import { packEntry } from './pack-entry.ts';

const REVOKED = refuse('This seat has been given a new link');
const UNKNOWN_MESSAGE = refuse('The server does not know that kind of message');
const NOT_A_LOOK = refuse('A “look” must be true or false');

/** Thrown to refuse a join. It is not logged as a fault. */
class SecretReplaced extends Error {}

interface Session extends SeatIdentity {
  /** Whether it has asked for log entries to be packed. */
  packs?: true;
  unanswered: number;
  readonly visit: Visit;
  /** The face-down values that it was last sent, as JSON. */
  told?: string;
}

type Player = Client<{ userData: Session; messages: RoomMessages }>;

function isOwedAnswer({ userData: session }: Player): boolean {
  return (session?.unanswered ?? 0) > 0;
}

/** The players' connections to one game. It parses requests, passes them on and publishes changes. The game can run without it. */
export class GameRoom extends Room<{ state: RoomState; client: Player }> {
  override state = new RoomState();
  // Each change is patched at once, so the timer has nothing to do. Turned off, it would tick at 60 Hz.
  override patchRate = 60_000;

  private games!: Games;
  game!: LiveGame;
  private mirrored: GameState | undefined;
  private mirroredMatch: MatchView | undefined;
  private unsubscribe: (() => void) | undefined;

  override async onCreate({ games, game: id }: { games: Games; game: string }): Promise<void> {
    this.games = games;
    const game = await games.find(id);
    if (!game) throw new Error(NO_SUCH_GAME);
    this.game = game;
    this.publish();
    this.unsubscribe = game.subscribe({
      changed: (revision) => inOneWrite(this.clients, isOwedAnswer, () => this.publish(revision)),
      chatted: (line) => this.broadcast('chat', line),
      chatReplaced: (lines) => this.broadcast('whole-chat', lines),
      revoked: (hash) => {
        for (const player of [...this.clients]) if (player.userData?.secretHash === hash) player.leave();
      },
      pointerMoved: (pointer) => {
        const own = this.clients.filter(({ userData }) => userData?.seat === pointer.seat);
        this.broadcast('gesture', pointer, { except: own });
      },
    });

    // Messages are parsed here, because Colyseus disconnects a sender who fails one of its validators.
    this.onMessage('ask', (player: Player, message: unknown, context) =>
      this.onAsk(player, message, context),
    );
    this.onMessage('gesture', (player: Player, message: unknown) => this.onPointer(player, message));
    this.onMessage('look', (player: Player, message: unknown) => this.onLook(player, message));
    this.onMessage('pack', ({ userData: session }: Player) => {
      if (session) session.packs = true;
    });
    this.onMessage('*', (player: Player) => player.send('refusal', UNKNOWN_MESSAGE.refusal));
  }

  /** A judge has no session, so they are told no face-down value, and the room takes no request of theirs. */
  override onJoin(player: Player, identity: Identity): void {
    if (identity.seat === null) {
      guardSending(player);
      return void this.welcome(player, null);
    }
    const { seat, secretHash, site } = identity;
    if (this.game.isRevoked(secretHash)) throw new SecretReplaced(REVOKED.refusal.text);
    guardSending(player);
    player.userData = { seat, secretHash, site, unanswered: 0, visit: this.game.attendance.arrive(seat) };
    this.game.countConnection(seat, 1);
    void this.welcome(player, seat);
  }

  override onLeave({ userData: session }: Player): void {
    if (!session) return;
    this.game.sharePointer(session.seat, {});
    this.game.countConnection(session.seat, -1);
    this.game.attendance.leave(session.visit);
  }

  override onDispose(): void {
    this.unsubscribe?.();
  }

  /** Without this, Colyseus lets a throw in one room end the process. */
  override onUncaughtException(error: RoomException): void {
    if (error.cause instanceof SecretReplaced) return;
    this.games.logger.error({ err: error.cause, room: this.roomId }, 'A room threw');
  }

  private async welcome(player: Player, seat: Seat | null): Promise<void> {
    const { game } = this;
    const failure = await game.withLog((log) => {
      this.sendFaceDown(player);
      player.send('welcome', { seat, log, chat: game.chat, time: now() });
    });
    if (failure) player.leave(CloseCode.WITH_ERROR);
  }

  private publish(revision?: RevisionView): void {
    const { match, view } = this.game;
    const { lobby, play } = match;
    if (revision) this.sendEntry(logEntryOf(revision));
    writeMatch(this.state, view, this.mirroredMatch);
    this.mirroredMatch = view;
    this.state.invitation = lobby.invitation?.serial ?? 0;
    if (play && play.state !== this.mirrored) writeGame(this.state, play.state, this.mirrored);
    this.mirrored = play?.state;
    this.broadcastPatch();
  }

  private sendFaceDown(player: Player): void {
    const { userData: session } = player;
    if (!session || this.game.isRevoked(session.secretHash)) return;
    const values = this.game.faceDownValues(session.seat);
    const told = JSON.stringify(values);
    if (told !== (session.told ?? '{}')) player.send('face-down', values);
    session.told = told;
  }

  private sendEntry(entry: LogEntry): void {
    let packed: Uint8Array | undefined;
    for (const player of this.clients) {
      this.sendFaceDown(player);
      if (player.userData?.packs) {
        packed ??= packEntry(entry);
        player.sendBytes('packed', packed);
      } else player.send('entry', entry);
    }
  }

  private async onAsk(player: Player, message: unknown, context: MessageContext): Promise<Answer> {
    const reply = await this.consider(player.userData, message);
    const awaitsReply = context.id !== undefined;
    if (reply.refusal && !awaitsReply) player.send('refusal', reply.refusal);
    return reply;
  }

  private async consider(session: Session | undefined, message: unknown): Promise<Answer> {
    // A client can go on sending for a while after it has been told to leave.
    if (!session || this.game.isRevoked(session.secretHash)) return REVOKED;
    if (!this.game.limits[session.seat].asks.allows()) return TOO_FAST;
    const { data: ask, error } = askMessage.safeParse(message);
    if (error) return refuse(describeProblem(error));
    session.unanswered += 1;
    try {
      return await answer(this.game, session, ask, this.games.storage.db);
    } finally {
      session.unanswered -= 1;
    }
  }

  private async onLook(player: Player, isLooking: unknown): Promise<void> {
    const session = player.userData;
    if (!session || !this.game.limits[session.seat].pointers.allows()) return;
    if (typeof isLooking !== 'boolean') return player.send('refusal', NOT_A_LOOK.refusal);
    if (!isLooking) return this.game.attendance.lookAway(session.visit);
    const seen = await this.game.attendance.look(session.visit);
    if (seen !== undefined) player.send('missed', seen);
  }

  private onPointer(player: Player, message: unknown): void {
    const session = player.userData;
    if (!session || this.game.isRevoked(session.secretHash)) return;
    if (!this.game.limits[session.seat].pointers.allows()) return;
    const { data: pointer, error } = pointerMessage.safeParse(message);
    if (error) player.send('refusal', refuse(describeProblem(error)).refusal);
    else this.game.sharePointer(session.seat, pointer);
  }
}
