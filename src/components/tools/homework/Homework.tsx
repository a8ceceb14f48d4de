import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LANGUAGES } from '~/components/ui/code/languages.ts';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { NumberField } from '~/components/ui/controls/NumberField.tsx';
import { Select } from '~/components/ui/controls/Select.tsx';
import { plural, t } from '~/lib/message.ts';
import { MAX_NAME_LENGTH, MAX_VARIANTS, MAX_VERSIONS } from '~/lib/practice/homework/set.ts';
import { LANGUAGES, type Question } from '~/lib/practice/question.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import type { ListedKind } from '../practice/kind-list.ts';
import { useLoaded } from '~/components/ui/controls/useLoaded.ts';
import { ItemPicker } from './ItemPicker.tsx';
import { MoodleFile } from './MoodleFile.tsx';
import { SetFiles } from './SetFiles.tsx';
import { useSets } from './useSets.ts';
import { TextField } from '~/components/ui/controls/TextField.tsx';
import '../tracer/data.css';
import './homework.css';
import './sheets.css';

interface HomeworkProps {
  list: ListedKind[];
  /** Made at build time, so that the generator is downloaded only when it is needed. */
  firstSample: Question;
}

export function Homework({ list, firstSample }: HomeworkProps): JSX.Element {
  const kinds = list.map(({ name }) => name);
  const sets = useSets(kinds);
  const { set, change } = sets;
  const [onPaper, setOnPaper] = useState(false);
  const printing = useLoaded(onPaper, () => import('./Printing.tsx'));
  const count = set.items.length;
  return (
    <div class="homework ui stack">
      <section class="panel stack homework-questions" aria-labelledby="questions">
        <div class="row">
          <TextField
            label="Title"
            class="homework-name"
            autocapitalize="sentences"
            maxLength={MAX_NAME_LENGTH}
            value={set.name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
          <Select
            label="Language"
            value={set.language}
            options={LANGUAGES.map((language) => [language, CODE_LANGUAGES[language]])}
            onChange={(language) => change({ language })}
          />
        </div>
        <h2 id="questions">Choose the questions</h2>
        <p class="note">
          Each level that you choose is one question. Level 1 is the easiest. Press a title to see
          samples.
        </p>
        <ItemPicker
          {...{ list, firstSample, set, onPaper }}
          onChange={(items) => change({ items })}
        />
      </section>
      <div class="homework-side stack">
        <section class="panel stack" aria-labelledby="take-away">
          <h2 id="take-away">
            {count === 0
              ? t`Choose at least one question`
              : t`Take away ${plural(count, '# question', '# questions')}`}
          </h2>
          <Choice
            label="How to set the homework"
            value={onPaper}
            options={[
              [false, t`In Moodle`],
              [true, t`On paper`],
            ]}
            onChange={setOnPaper}
          />
          {onPaper ? (
            <>
              <NumberField
                key="versions"
                label="Versions"
                value={set.versions}
                min={1}
                max={MAX_VERSIONS}
                onChange={(versions) => change({ versions })}
              />
              <a class="button primary" href="#papers">
                See and print the papers
              </a>
            </>
          ) : (
            <>
              <NumberField
                key="variants"
                label="Variants of each"
                value={set.variants}
                min={1}
                max={MAX_VARIANTS}
                onChange={(variants) => change({ variants })}
              />
              <MoodleFile set={set} />
            </>
          )}
        </section>
        <SetFiles sets={sets} kinds={kinds} />
      </div>
      {onPaper && (
        <section id="papers" class="homework-printing" aria-label="Papers and key">
          {printing.hasFailed && <p role="alert">{NOT_LOADED.reload}</p>}
          {printing.value && <printing.value.Printing set={set} />}
        </section>
      )}
    </div>
  );
}
