import type { JSX } from 'preact';
import { plural, t } from '~/lib/message.ts';
import { LANGUAGES, type Level, LEVELS } from '~/lib/practice/question.ts';
import { CODE_LANGUAGES } from '~/components/ui/code/languages.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { Choice } from '~/components/ui/controls/Choice.tsx';
import { Icon } from '~/components/ui/controls/Icon.tsx';
import { Select } from '~/components/ui/controls/Select.tsx';
import { topicsIn } from './kind-list.ts';
import type { Practising } from './usePractice.ts';

/** The topics, the level and the language. */
export function Chooser({ list, address, language, select, setLanguage }: Practising): JSX.Element {
  const { kinds, level } = address;
  const topics = topicsIn(list);
  const whole = topics.flatMap(([topic, own]) =>
    own.every(({ name }) => kinds.includes(name)) ? topic : [],
  );
  const kindsIn = (chosen: string[]): typeof kinds =>
    list.flatMap(({ name, topic }) => (chosen.includes(topic) ? name : []));

  function toggle(topic: string): void {
    const chosen = whole.includes(topic) ? whole.filter((one) => one !== topic) : [...whole, topic];
    select({ kinds: kindsIn(chosen) });
  }

  function summary(): string {
    if (kinds.length === 0) return t`All topics`;
    if (kindsIn(whole).length < kinds.length)
      return plural(kinds.length, '# kind of question', '# kinds of question');
    return whole.length === 1 ? whole[0]! : plural(whole.length, '# topic', '# topics');
  }

  return (
    <div class="practice-chooser needs-script">
      <details>
        <summary class="button no-marker">
          <span>{summary()}</span>
          <Icon name="down" />
        </summary>
        <div class="stack">
          <div class="row tight" role="group" aria-label="Topics">
            <Button
              label="All topics"
              pressed={kinds.length === 0}
              onClick={() => select({ kinds: [] })}
            />
            {topics.map(([topic]) => (
              <Button
                key={topic}
                label={topic}
                pressed={whole.includes(topic)}
                onClick={() => toggle(topic)}
              />
            ))}
          </div>
          <div class="field">
            <span>Level</span>
            <Choice<Level | undefined>
              label="Level"
              value={level}
              options={[
                [undefined, t`By my results`],
                ...LEVELS.map((one) => [one, String(one)] as const),
              ]}
              onChange={(level) => select({ level })}
            />
          </div>
        </div>
      </details>
      <Select
        hideLabel
        label="Language"
        value={language}
        options={LANGUAGES.map((one) => [one, CODE_LANGUAGES[one]])}
        onChange={setLanguage}
      />
    </div>
  );
}
