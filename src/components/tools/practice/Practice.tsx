import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { prints } from '~/lib/practice/kinds/prints.ts';
import { loadKind } from '~/lib/practice/load.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import { sayBadParameter } from '~/lib/wording/practice.ts';
import { Chooser } from './Chooser.tsx';
import type { ListedKind } from './kind-list.ts';
import { OneQuestion } from './OneQuestion.tsx';
import { ResultsTable } from './ResultsTable.tsx';
import { useLoaded } from '~/components/ui/controls/useLoaded.ts';
import { type Practising, usePractice } from './usePractice.ts';
import './practice.css';

export function Practice({ list }: { list: ListedKind[] }): JSX.Element {
  const practising = usePractice(list);
  const { sheet, bad, language } = practising;
  const { kind: name, level, seed } = sheet;
  const { title, lesson } = list.find((listed) => listed.name === name)!;
  const loaded = useLoaded(name, () => loadKind(name));
  // The server renders a question of this kind, so it cannot be waited for.
  const kind = name === 'prints' ? prints : loaded.value;
  const heading = useRef<HTMLHeadingElement>(null);

  const another: Practising['another'] = (isRepeat) => {
    practising.another(isRepeat);
    heading.current!.focus({ preventScroll: true });
    heading.current!.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div class="practice ui stack" role="group" aria-label="Practice">
      <div class="panel stack">
        <Chooser {...practising} />
        <div key={bad.length} class="stack">
          {bad.map((parameter, at) => (
            <p key={at} class="notice" role="alert">
              {sayBadParameter(parameter)}
            </p>
          ))}
          <h2 ref={heading} class="eyebrow" tabIndex={-1}>
            {title} · level {level}
          </h2>
          {kind && (
            <OneQuestion
              key={`${name} ${level} ${seed} ${language}`}
              {...practising}
              {...{ kind, lesson, another }}
            />
          )}
          {!kind && loaded.hasFailed && <p role="alert">{NOT_LOADED.reload}</p>}
        </div>
      </div>
      <ResultsTable {...practising} />
    </div>
  );
}
