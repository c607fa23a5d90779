// Standings worked out from the manual's words, sharing no code with the package: one entrant at a time, and by comparing pairs.

function gamesOf(tournament, id) {
  const { format, swissRounds, rounds, entrants, forceSize } = tournament;
  const topScore = (round) => {
    let best = 0;
    for (const { result } of round.tables)
      if (result?.ending === 'played' && result.winner !== null)
        best = Math.max(best, result.score[result.winner]);
    return best;
  };
  const free = (round, against) => ({
    is: 'W',
    against,
    got: topScore(round),
    gave: 0,
    killed: forceSize >> 1,
    lost: 0,
  });
  const games = [];
  for (const round of format === 'swiss' ? rounds.slice(0, swissRounds) : rounds) {
    if (round.bye === id && format !== 'league') games.push(free(round));
    const table = round.tables.find((each) => each.entrants.includes(id));
    if (!table?.result) continue;
    const { winner, ending, score, destroyed } = table.result;
    const me = table.entrants.indexOf(id);
    const against = table.entrants[1 - me];
    if (ending === 'no-show') {
      const absent = { is: 'absent', against, got: 0, gave: 0, killed: 0, lost: 0 };
      for (const { result } of round.tables) {
        if (!result || result.ending === 'no-show') continue;
        absent.gave = Math.max(absent.gave, ...result.score);
        absent.lost = Math.max(absent.lost, ...result.destroyed);
      }
      games.push(winner === me ? free(round, against) : absent);
      continue;
    }
    const slip = [...score];
    if (ending === 'forfeit') {
      slip[winner] = Math.max(slip[winner], topScore(round));
      slip[1 - winner] = 0;
    }
    const is = { [me]: 'W', [1 - me]: 'L', null: 'D' }[winner];
    games.push({
      is,
      against,
      got: slip[me],
      gave: slip[1 - me],
      killed: destroyed[me],
      lost: destroyed[1 - me],
    });
  }
  const self = entrants.find((each) => each.id === id);
  if (format !== 'league' || self.isOut || self.isSpare) return games;
  for (const leaver of entrants.filter((each) => each.isOut)) {
    const last = rounds.findLast((round) => round.tables.some((each) => each.entrants.includes(leaver.id)));
    if (last && !games.some((game) => game.against === leaver.id)) games.push(free(last, leaver.id));
  }
  return games;
}

const total = (games, key) => games.reduce((sofar, game) => sofar + game[key], 0);

/** Each ranked entrant's points and tie-breaks, best first, leaving a knockout's progress aside. All results must be in. */
export function keepScore(tournament) {
  const { win, draw, loss, addsScore, tieBreaks } = tournament.scoring;
  const cards = tournament.entrants
    .filter((each) => !each.isSpare)
    .map(({ id, lot }) => {
      const games = gamesOf(tournament, id);
      let points = addsScore ? total(games, 'got') : 0;
      for (const { is } of games) points += { W: win, D: draw, L: loss, absent: 0 }[is];
      return { id, lot, games, points, tieBreaks: [] };
    });
  const byId = new Map(cards.map((card) => [card.id, card]));
  for (const [index, name] of tieBreaks.entries()) {
    const keyOf = (card) => String([card.points, ...card.tieBreaks.slice(0, index)]);
    for (const card of cards) {
      const { games } = card;
      const faced = games.filter((game) => byId.has(game.against));
      const level = faced.filter((game) => keyOf(byId.get(game.against)) === keyOf(card));
      const theirPoints = faced.reduce((sofar, game) => sofar + byId.get(game.against).points, 0);
      const values = {
        score: total(games, 'got'),
        'score-margin': total(games, 'got') - total(games, 'gave'),
        destroyed: total(games, 'killed'),
        'destroyed-margin': total(games, 'killed') - total(games, 'lost'),
        'fewest-lost': total(games, 'lost'),
        opponents: faced.length && Math.round((theirPoints * 100) / faced.length) / 100,
        'head-to-head': level.reduce((sofar, { is }) => sofar + { W: 1, D: 0, L: -1, absent: -1 }[is], 0),
        wins: games.filter((game) => game.is === 'W').length,
      };
      card.tieBreaks.push(values[name]);
    }
  }
  return cards
    .sort((one, other) => {
      if (one.points !== other.points) return other.points - one.points;
      for (const [index, name] of tieBreaks.entries()) {
        const gap = other.tieBreaks[index] - one.tieBreaks[index];
        if (gap !== 0) return name === 'fewest-lost' ? -gap : gap;
      }
      return one.lot - other.lot;
    })
    .map((card) => ({ entrant: card.id, points: card.points, tieBreaks: card.tieBreaks }));
}
