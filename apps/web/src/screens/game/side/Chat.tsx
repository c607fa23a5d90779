import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { ChatForm, ChatLines, PlayersLine } from '../../../components/Chat.tsx';
import { ErrorMessage } from '../../../components/Page.tsx';
import type { GameController } from '../../../controller/game-controller.ts';
import { Line } from './Line.tsx';
import { logLines } from './log-lines.ts';

const ROLL = /^\/(roll|r\b)/i;
const ROLL_HINT = ' /roll 12d6 4+ rolls dice for all to see.';

/** The log is out of sight while the chat is open. */
function LastLooseRoll({ controller: { store, skin, state } }: { controller: GameController }): VNode | null {
  const entry = store.log.value.findLast(({ reports }) => reports.some(({ roll }) => roll?.isLoose));
  const [line] = entry ? logLines([entry]) : [];
  return line ? (
    <div class="chat-roll log-line" data-seat={line.seat}>
      <Line skin={skin} state={state.value} line={line} />
    </div>
  ) : null;
}

export function PlayersChat({ controller }: { controller: GameController }): VNode {
  const problem = useSignal('');
  const show = (text: string): void => {
    problem.value = text;
  };

  async function send(text: string): Promise<boolean> {
    show('');
    if (!ROLL.test(text)) return controller.ask({ type: 'chat', text });
    const reading = await import('../aids/dice/read-roll.ts').then(
      ({ readRoll }) => readRoll(text),
      () => ({ roll: undefined, problem: 'The dice could not be fetched. Reload the page to try again' }),
    );
    if (!reading.roll) show(reading.problem);
    return !!reading.roll && controller.edit(reading.roll);
  }

  const readers = controller.match.value.fixture ? 'the two players and the judge' : 'the two players';
  return (
    <>
      <ChatLines ifEmpty={`Only ${readers} see this chat.${controller.player ? ROLL_HINT : ''}`}>
        {controller.store.chat.value.map(({ seat, text }, index) => (
          <PlayersLine key={index} seat={seat} name={controller.nameOf(seat)} text={text} />
        ))}
      </ChatLines>
      <LastLooseRoll controller={controller} />
      <ErrorMessage text={problem.value} />
      <ChatForm send={send} />
    </>
  );
}
