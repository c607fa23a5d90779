import { type OpenSystem, type Parameter, referenceOf } from '@sandtable/systems/files';
import { Fragment, type VNode } from 'preact';
import { pageUrl } from '../../../browser/address.ts';

function Parameters({ of }: { of: readonly Parameter[] }): VNode {
  return (
    <dl>
      {of.map(({ key, takes, meaning }) => (
        <Fragment key={key}>
          <dt>
            <code>{key}</code>
          </dt>
          <dd>
            {meaning} <small class="muted">{takes}</small>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function ReferencePanel({ system }: { system: OpenSystem }): VNode {
  const { keys, modules } = referenceOf(system);
  return (
    <div class="reference">
      <p class="muted">
        Distances are in inches, from the table’s top left corner. For another editor, there is a{' '}
        <a href={pageUrl('/schemas/scenario.schema.json')} target="_blank" rel="noopener">
          JSON Schema
        </a>
        .
      </p>
      <h2>{system.name} rule modules</h2>
      {modules.map(({ rule, meaning, parameters }) => (
        <section key={rule} class="card" aria-label={rule}>
          <h3>
            <code>rule: {rule}</code>
          </h3>
          <p>{meaning}.</p>
          <Parameters of={parameters} />
        </section>
      ))}
      <h2>The file’s keys</h2>
      <section class="card">
        <Parameters of={keys} />
      </section>
    </div>
  );
}
