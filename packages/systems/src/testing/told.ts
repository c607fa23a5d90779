// What the last command of a played game tells the battle report.

/** "piece: feat amount", with the seat in place of a piece where it is the whole side's. */
export function featsIn({ events }): string[] {
  return events
    .flatMap(({ feats = [] }) => feats)
    .map(({ seat, piece = seat, name, amount }) => `${piece}: ${name} ${amount}`);
}

/** [seat, got, expected, variance], to three places. */
export function luckIn({ events }): number[][] {
  return events
    .flatMap(({ luck = [] }) => luck)
    .map(({ seat, got, expected, variance }) =>
      [seat, got, expected, variance].map((value) => Math.round(value * 1000) / 1000),
    );
}

export function exitsIn({ events }): string[] {
  return events.flatMap(({ exit }) => (exit ? `${exit.piece}: ${exit.fate}` : []));
}
