import { RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seatLink } from '../storage/seats.ts';
import { renewSeatLink } from '../transport/api.ts';
import { Button } from '../ui/Button.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { ErrorMessage } from './Page.tsx';
import './SeatLink.css';

const STATUS_TEXT = {
  shown: 'Whoever has this link can play as you. Devices that you have linked do not need it.',
  asking:
    'Anyone who came by an old link will be put out, in rematches too. The seat will be yours alone, on the devices that you have linked.',
  renewing: 'Making a new link…',
  renewed: 'This link is new. The old one no longer works.',
} as const;

/** The link that continues a seat on another device, with a button to replace it if it leaks. */
export function SeatLink({ id, onRenewed }: { id: string; onRenewed?(): void }): VNode | null {
  const [step, setStep] = useState<keyof typeof STATUS_TEXT>('shown');
  const [problem, setProblem] = useState<string>();
  const link = seatLink(id);
  if (!link) return null;

  async function renew(): Promise<void> {
    setStep('renewing');
    const failure = await renewSeatLink(id).catch((error: Error) => error);
    setProblem(failure?.message);
    setStep(failure ? 'shown' : 'renewed');
    if (!failure) onRenewed?.();
  }

  const isAsking = step === 'asking';
  return (
    <div class="seat-link">
      <CopyField label="Your seat, for another device. Keep it secret" value={link} secret />
      <p class="small-print" role="status">
        {STATUS_TEXT[step]}
      </p>
      <div class="button-row">
        <Button
          icon={isAsking ? undefined : RefreshCw}
          label={isAsking ? 'Keep the old link' : 'New seat link'}
          aria-disabled={step === 'renewing'}
          onClick={() => step === 'renewing' || setStep(isAsking ? 'shown' : 'asking')}
        />
        {isAsking && <Button look="primary" label="Replace it" onClick={renew} />}
      </div>
      <ErrorMessage text={problem} />
    </div>
  );
}
