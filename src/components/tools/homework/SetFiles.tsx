import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '~/components/ui/controls/Button.tsx';
import { saveFile } from '~/components/ui/controls/save-file.ts';
import { Select } from '~/components/ui/controls/Select.tsx';
import { t } from '~/lib/message.ts';
import { readSet, shownName, writeSet } from '~/lib/practice/homework/set.ts';
import type { KindName } from '~/lib/practice/table.ts';
import { saySetFault } from '~/lib/wording/homework.ts';
import { newSeed, type Sets } from './useSets.ts';
import { PickButton } from '~/components/ui/controls/PickButton.tsx';

/** Far more than any set, so that a film chosen by mistake is not read whole. */
const MAX_FILE_BYTES = 100_000;

/** Saves, opens, adds and deletes whole sets. None of these replaces another set. */
export function SetFiles({ sets, kinds }: { sets: Sets; kinds: KindName[] }): JSX.Element {
  const { all, key, set, unsaved, show, add, remove } = sets;

  const [said, setSaid] = useState<{ text: string; bad?: boolean }>();
  const name = shownName(set);

  function save(): void {
    saveFile(`${name}.json`, new Blob([writeSet(set)], { type: 'application/json' }));
    setSaid({ text: t`Keep that file from students: the key can be made from it.` });
  }

  async function open(file: File): Promise<void> {
    const read = readSet(await file.slice(0, MAX_FILE_BYTES).text(), kinds);
    if ('code' in read) return setSaid({ text: saySetFault(read), bad: true });
    add(read);
    setSaid({ text: t`Opened “${shownName(read)}”.` });
  }

  function addNew(): void {
    let number = all.length + 1;
    const nameFor = (): string => t`Recursion, set ${number}`;
    while (all.some(([, other]) => other.name === nameFor())) number++;
    add({ ...set, name: nameFor(), seed: newSeed() });
    setSaid({ text: t`This set has a new seed. “${name}” is still in the list.` });
  }

  function confirmRemoval(): void {
    if (!confirm(t`Delete “${name}”? Unless you have saved it, its key cannot be made again.`))
      return;
    remove();
    setSaid({ text: t`Deleted “${name}”.` });
  }

  return (
    <section class="panel stack" aria-labelledby="keep">
      <h2 id="keep">Keep the set</h2>
      {unsaved ? (
        <p class="bad" role="alert">
          This browser is not storing the set. Save it before you leave the page.
        </p>
      ) : (
        <p class="note">
          The questions come from a secret random seed, which this browser keeps with your choices.
          Save the set to be sure that you can make its key again.
        </p>
      )}
      {all.length > 1 && (
        <Select
          label="Set"
          value={key}
          options={all.map(([key, each]) => [key, shownName(each)])}
          onChange={(key) => {
            show(key);
            setSaid(undefined);
          }}
        />
      )}
      <div class="homework-set-buttons">
        <Button icon="download" label="Save the set" onClick={save} />
        <PickButton label="Open a set" picks="file" onPick={([file]) => open(file!)} />
        <Button label="New set" onClick={addNew} />
        <Button label="Delete the set" onClick={confirmRemoval} />
      </div>
      <p role="status" class={said?.bad ? 'bad' : undefined}>
        {said?.text}
      </p>
    </section>
  );
}
