import { Printer } from 'lucide';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button.tsx';

export function PrintButton(): VNode {
  return <Button look="quiet" icon={Printer} label="Print" onClick={() => print()} />;
}
