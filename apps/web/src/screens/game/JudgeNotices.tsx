import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WithdrawCall } from '../../components/tournament/judge/CallJudge.tsx';
import type { GameController } from '../../controller/game-controller.ts';
import { Button } from '../../ui/Button.tsx';

/** What a player must not miss while the chat is out of sight: who has called the judge, and what the judge says. */
export function JudgeNotices({ controller }: { controller: GameController }): VNode {
  const { id, judgeCalledBy = [] } = controller.match.value;
  const line = controller.store.chat.value.findLast(({ seat }) => seat === null);
  const [readUpTo, setReadUpTo] = useState(line?.time ?? 0);
  return (
    <>
      {judgeCalledBy.map((seat) =>
        seat === controller.store.seat.value ? (
          <section key={seat} class="notice-strip proposal" aria-label="Your call">
            <b>The judge has been called</b>
            <WithdrawCall game={id} />
          </section>
        ) : (
          <p key={seat} class="notice-strip" role="status">
            <bdi>{controller.nameOf(seat)}</bdi> has called the judge.
          </p>
        ),
      )}
      {line && line.time > readUpTo && (
        <section class="notice-strip proposal" aria-label="From the judge">
          <p>
            <b class="judge-name">Judge</b> <bdi>{line.text}</bdi>
          </p>
          <Button label="Dismiss" onClick={() => setReadUpTo(line.time)} />
        </section>
      )}
    </>
  );
}
