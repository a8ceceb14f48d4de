import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Corrections } from '~/lib/listing/examine.ts';
import { resultsAsCsv } from '~/lib/marking/csv.ts';
import { describeTask } from '~/lib/marking/mark-class.ts';
import { type Group, groupOf } from '~/lib/marking/file-result.ts';
import { plural, sentences, t } from '~/lib/message.ts';
import { formatCount } from '~/lib/numbers/format.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import { announce } from '~/components/ui/controls/announce.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { saveFile } from '~/components/ui/controls/save-file.ts';
import { Select } from '~/components/ui/controls/Select.tsx';
import { Sentence } from '~/components/ui/controls/Sentence.tsx';
import { useAskBeforeLeaving } from '~/components/ui/controls/useAskBeforeLeaving.ts';
import type { ClassFile, ClassFiles } from '../chosen-files.ts';
import { ClassTable } from './ClassTable.tsx';
import { StatedTask } from './StatedTask.tsx';
import { useMarking } from './useMarking.ts';
import { PickButton } from '~/components/ui/controls/PickButton.tsx';
import './class.css';

const GROUPS: readonly (readonly [Group, string])[] = [
  ['passed', t`Passed`],
  ['failed', t`Not passed`],
  ['unreadable', t`Unreadable`],
];

const MAX_HIDDEN_NAMED = 50;
const ASK_TO_CLOSE = t`Close this class? The page does not keep its files or their marks.`;
const ASK_TO_LEAVE = t`Leave this class? The page does not keep its files or their marks.`;

interface ClassMarkingProps extends ClassFiles {
  onAdd: (files: File[]) => void;
  onClose: () => void;
}

/** Many files, judged against one task. */
export function ClassMarking({ files, hidden, onAdd, onClose }: ClassMarkingProps): JSX.Element {
  const [stated, setStated] = useState<Corrections>({});
  const [chosenLists, setChosenLists] = useState(new Map<ClassFile, number | undefined>());
  const [shown, setShown] = useState<Group>();
  const { marked, progress, retry } = useMarking(files, stated, chosenLists);
  const marks = marked?.marks ?? [];
  const isDone = progress === undefined;
  const heading = useRef<HTMLHeadingElement>(null);

  const countOf = (group: Group): string =>
    formatCount(marks.filter(({ result }) => groupOf(result) === group).length);
  const passed = countOf('passed');
  const summary = isDone
    ? t`${passed} of ${plural(files.length, '# file', '# files')} passed.`
    : t`Checking ${plural(files.length, '# file', '# files')}…`;
  const task = marked?.task && describeTask(marked.task);

  useAskBeforeLeaving(ASK_TO_LEAVE);
  // The button that opened the class has gone from the page.
  useEffect(() => heading.current!.focus(), []);
  useEffect(() => announce(isDone && task ? sentences(summary, task) : summary), [isDone]);

  function chooseList(file: ClassFile, list?: number): void {
    setChosenLists((present) => new Map(present).set(file, list));
  }

  function save(): void {
    const csv = resultsAsCsv(marks.map(({ result }) => result));
    saveFile('marks.csv', new Blob([csv], { type: 'text/csv' }));
  }

  return (
    <div class="class-marking stack">
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1}>
          Marking a class
        </h2>
        <div class="row tight">
          <PickButton label="Add files" picks="files" onPick={onAdd} />
          <PickButton label="Add a folder" picks="folder" onPick={onAdd} />
          <Button look="quiet" label="Close" onClick={() => confirm(ASK_TO_CLOSE) && onClose()} />
        </div>
      </div>
      {useMemo(
        () => (
          <StatedTask task={stated} onChange={setStated} />
        ),
        [stated],
      )}
      <div class="row spread class-summary">
        <p>
          {summary}
          {!isDone && <progress aria-label="Files checked" max={100} value={progress} />}
        </p>
        <div class="row tight needs-script">
          <Select<Group | undefined>
            label="Show"
            hideLabel
            value={shown}
            options={[
              [undefined, t`All files`],
              ...GROUPS.map(([group, name]) => [group, t`${name} (${countOf(group)})`] as const),
            ]}
            onChange={setShown}
          />
          <Button
            look="primary"
            icon="download"
            label="Save as CSV"
            disabled={!isDone}
            onClick={save}
          />
        </div>
      </div>
      {retry && (
        <div class="row">
          <p class="bad" role="alert">
            {NOT_LOADED.retry}
          </p>
          <Button label="Try again" onClick={retry} />
        </div>
      )}
      <div class="class-marks stack" aria-busy={!isDone}>
        {task && (
          <div class="class-judged">
            <p>
              <Sentence text={task} />
            </p>
            {marked.cautions.map((caution) => (
              <p key={caution} class="class-caution">
                {caution}
              </p>
            ))}
          </div>
        )}
        {hidden.length > 0 && <HiddenFiles paths={hidden} />}
        {useMemo(
          () =>
            marked && <ClassTable key={shown} {...{ marks, shown }} onChooseList={chooseList} />,
          [marked, shown],
        )}
      </div>
      <p class="note">
        This book publishes the right listings. One that passes can show that a program works, but
        not who wrote it.
      </p>
    </div>
  );
}

function HiddenFiles({ paths }: { paths: string[] }): JSX.Element {
  const unnamed = paths.length - MAX_HIDDEN_NAMED;
  return (
    <details class="class-hidden note">
      <summary>Hidden files and folders left out: {formatCount(paths.length)}</summary>
      <p>Their names begin with a dot. To mark one, add it as a file.</p>
      <ul Translate="no">
        {paths.slice(0, MAX_HIDDEN_NAMED).map((path) => (
          <li key={path}>
            <bdi>{path}</bdi>
          </li>
        ))}
      </ul>
      {unnamed > 0 && <p>And {formatCount(unnamed)} more.</p>}
    </details>
  );
}
