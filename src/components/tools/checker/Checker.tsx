import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Corrections } from '~/lib/listing/examine.ts';
import { t } from '~/lib/message.ts';
import { formatCount } from '~/lib/numbers/format.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { useStateFor } from '~/components/ui/controls/useStateFor.ts';
import { type Chosen, MAX_FILES, picked } from './chosen-files.ts';
import { ClassMarking } from './class/ClassMarking.tsx';
import { useClassFiles } from './class/useClassFiles.ts';
import { useFileDrop } from './useFileDrop.ts';
import { ListingInput } from './ListingInput.tsx';
import { Replay, useReplay } from './Replay.tsx';
import { ListChoice, TaskCorrections } from './TaskCorrections.tsx';
import type { ListingReport } from './report.ts';
import { type Source, sourceOfFile } from './source.ts';
import { useReport } from './useReport.ts';
import { PassedOver, Verdict } from './Verdict.tsx';
import './check.css';

interface CheckerProps {
  initialText: string;
  /** The report on `initialText`, made at build time. */
  initialReport?: ListingReport;
}

const UNCORRECTED: Corrections = {};
const TOO_MANY_FILES = t`These were not opened: the page marks up to ${formatCount(MAX_FILES)} files at a time.`;

/** The island that judges a listing as it is typed, and replays it, or marks a class's files. */
export function Checker({ initialText, initialReport }: CheckerProps): JSX.Element {
  const [source, setSource] = useState<Source>({ text: initialText, isExample: true });
  const [replaced, setReplaced] = useState<Source>();
  const { classFiles, add, close } = useClassFiles(() => setProblem(TOO_MANY_FILES));
  const [problem, setProblem] = useStateFor(classFiles ?? source, '');
  const drop = useFileDrop(open);
  const [corrections, setCorrections] = useState(UNCORRECTED);
  const { report, pending } = useReport(source.whole ?? source.text, corrections, initialReport);
  const replay = useReplay(report);
  const { findings } = replay;
  const blank = !findings && !source.whole && source.text.trim() === '';

  const answer = useRef<HTMLDivElement>(null);
  const showsNextVerdict = useRef(false);

  function change(next: Source, isTyped?: boolean): void {
    setSource(next);
    // The lists of another text are not the lists of this one.
    if (next.isExample) setCorrections(UNCORRECTED);
    else if (corrections.list !== undefined) setCorrections({ ...corrections, list: undefined });
    showsNextVerdict.current = !isTyped;
  }

  function replace(next: Source): void {
    if (source.text && !source.isExample) setReplaced(source);
    change(next);
  }

  function bringBack(): void {
    setReplaced(undefined);
    replace(replaced!);
  }

  async function open(chosen: Chosen[]): Promise<void> {
    const [first, second] = chosen;
    if (!classFiles && first?.open && !second) {
      const unopened = (): void => setProblem(t`${first.name} cannot be opened.`);
      return first.open().then(sourceOfFile).then(replace, unopened);
    }
    add(chosen);
  }
  const openPicked = (files: File[]): Promise<void> => open(picked(files));

  // On a phone the verdict is below the text, and may be under the keyboard.
  useEffect(() => {
    if (pending || !showsNextVerdict.current) return;
    showsNextVerdict.current = false;
    if (matchMedia('(pointer: coarse)').matches) (document.activeElement as HTMLElement).blur();
    answer.current!.querySelector('.verdict')?.scrollIntoView({ block: 'nearest' });
  }, [report]);

  const isCorrected = Object.entries(corrections).some(
    ([name, value]) => name !== 'list' && value !== undefined,
  );

  const oneListing = (
    <>
      <div class="columns">
        <ListingInput
          source={source}
          marked={pending ? undefined : replay.marked}
          onEdit={change}
          onReplace={replace}
          onBringBack={replaced && bringBack}
          onPick={openPicked}
        />
        <div ref={answer} class="checker-answer" aria-busy={pending}>
          <p class="checker-progress note">{pending && t`Checking…`}</p>
          {blank ? (
            <p class="note">The verdict will appear here.</p>
          ) : (
            report && <Verdict report={report} />
          )}
          {report && !blank && (
            <ListChoice
              report={report}
              onChoose={(list) => setCorrections({ ...corrections, list })}
            />
          )}
          {isCorrected && (
            <div class="row spread">
              <span class="note">Judged with your corrections.</span>
              <Button
                look="quiet"
                icon="undo"
                label="Drop them"
                onClick={() => setCorrections(UNCORRECTED)}
              />
            </div>
          )}
          <TaskCorrections
            findings={findings}
            corrections={corrections}
            onChange={setCorrections}
          />
          {findings && <PassedOver findings={findings} />}
        </div>
      </div>
      <Replay {...replay} />
    </>
  );

  return (
    <div class="checker stack" role="group" aria-label="Checker" {...drop}>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      {classFiles ? (
        <ClassMarking {...classFiles} onAdd={openPicked} onClose={close} />
      ) : (
        oneListing
      )}
    </div>
  );
}
