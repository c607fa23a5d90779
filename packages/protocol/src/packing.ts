/**
 * The preset dictionary of a `packed` log entry: what most entries repeat, the commonest last. Both ends must have
 * the very same, so a new one needs a message of a new name.
 */
export const ENTRY_DICTIONARY =
  '"heading":true,"round":,"exit":{"piece":"","fate":"{"side":0},{"side":1},' +
  '"show":{"kind":"caption","at":{"x":"show":{"kind":"blow","show":{"kind":"shot","from":[{"x":}],"to":{"x":' +
  '"show":{"kind":"manoeuvre","piece":"","stances":[{"at":{"x":},"facing":},{"at":{"x":' +
  ',"detail":"","roll":{"sides":6,"need":"","dice":[{"position":,"special":"' +
  ',"outcome":"hit"},{"position":,"face":1,"outcome":"miss"},{"position":,"also":["' +
  '{"rule":"referee","show":{"kind":"travel","piece":"","route":[{"x":,"y":},{"x":' +
  '"}]},{"rule":"","seat":1,"text":[{"piece":"{"revision":,"reports":[{"rule":"","seat":0,"text":[{"piece":"';
