import { TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { ImagePlus } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { importWithZod } from '../../../browser/import-with-zod.ts';
import { isMissingCode, whyNotLoaded } from '../../../components/MessagePage.tsx';
import { ErrorMessage } from '../../../components/Page.tsx';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Section } from './fields.tsx';
import type { FieldsProps } from './form.ts';

function LogoField({ form: { logo }, onChange }: FieldsProps): VNode {
  const [problem, setProblem] = useState<string>();
  function open(file: File): void {
    setProblem(undefined);
    importWithZod(() => import('./shrink-logo.ts'))
      .then(({ shrinkLogo }) => shrinkLogo(file))
      .then(
        (shrunk) => onChange({ logo: shrunk }),
        (error: Error) => setProblem(isMissingCode(error) ? whyNotLoaded(error) : error.message),
      );
  }
  return (
    <div class="button-row">
      {logo && <img class="organiser-logo" src={pageUrl(logo)} alt="The event’s logo" />}
      <FileButton accept="image/png,image/jpeg,image/webp" onFile={open}>
        <Icon of={ImagePlus} /> {logo ? 'Change the logo' : 'Add a logo'}
      </FileButton>
      {logo && <Button look="quiet" label="Remove the logo" onClick={() => onChange({ logo: null })} />}
      <ErrorMessage text={problem} />
    </div>
  );
}

export function AboutFields({ id, ...props }: FieldsProps & { id: string }): VNode {
  const { form, onChange } = props;
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!form.name) name.current?.focus();
  }, []);
  return (
    <Section title="The event">
      <label class="stack">
        <b>Name</b>
        <input
          ref={name}
          class="organiser-name"
          form={id}
          dir="auto"
          required
          pattern=".*\S.*"
          maxLength={TOURNAMENT_LIMITS.nameLength}
          placeholder="The Winter Open"
          value={form.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <label class="stack">
        <b>Description</b>
        <textarea
          dir="auto"
          rows={2}
          maxLength={TOURNAMENT_LIMITS.descriptionLength}
          placeholder="When it starts, house rules, where to talk"
          value={form.description}
          onInput={(event) => onChange({ description: event.currentTarget.value })}
        />
      </label>
      <LogoField {...props} />
    </Section>
  );
}
