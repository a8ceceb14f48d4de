import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { listOf, t } from '~/lib/message.ts';
import type { TaskId } from '~/lib/grading/tasks.ts';
import { NOT_LOADED } from '~/lib/wording/loading.ts';
import { CODE_LANGUAGES, type CodeLanguage, shownFor } from '~/components/ui/code/languages.ts';
import { LanguageTabs } from '~/components/ui/code/LanguageTabs.tsx';
import { useLanguage } from '~/components/ui/code/useLanguage.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { readWork, watchWork } from '~/components/ui/saved-work/saved-work.ts';
import type { Language } from '~/running/languages.ts';
import { useLoaded } from '~/components/ui/controls/useLoaded.ts';
import './runner.css';

interface RunnerProps {
  /** Code is saved under this and its language. */
  id: string;
  /** With no task, the code runs as it stands. */
  task?: TaskId;
  startingCode: Partial<Record<Language, string>>;
  /** The tabs, if the children are in more languages than can be run. */
  offered?: readonly CodeLanguage[];
  /** The starting code, highlighted, to show until the editor opens. */
  children?: ComponentChildren;
  /** `DownloadNotes`, which is rendered at build time to keep this island small. */
  notes?: ComponentChildren;
}

/** Code that is saved under another tab would otherwise seem to be lost. */
function saySaved(savedIn: CodeLanguage[], chosen: CodeLanguage): string | undefined {
  if (savedIn.includes(chosen)) return t`Your own code is saved.`;
  return savedIn[0] && t`Your own code is saved under ${CODE_LANGUAGES[savedIn[0]]}.`;
}

/** The small island that stands in for the editor until the reader opens it. */
export function Runner(props: RunnerProps): JSX.Element {
  const { id, task, startingCode, children, notes } = props;
  const runnable = Object.keys(startingCode) as Language[];
  const names = runnable.map((each) => CODE_LANGUAGES[each]);
  const offered = props.offered ?? runnable;
  const [chosen] = useLanguage(offered);
  const language = runnable.find((each) => each === chosen);
  const [savedIn, setSavedIn] = useState<Language[]>([]);
  useLayoutEffect(
    () =>
      watchWork(() =>
        setSavedIn(runnable.filter((each) => readWork(`${id}:${each}`).draft !== undefined)),
      ),
    [id],
  );
  const [isOpen, setOpen] = useState(false);
  const { value: loaded, hasFailed } = useLoaded(isOpen, () => import('./Workbench.tsx'));
  const status = hasFailed ? NOT_LOADED.reload : isOpen && t`Opening the editor…`;

  const shownForAny = (languages: readonly CodeLanguage[]): string =>
    languages.map((each) => shownFor(each, offered)).join(' ');

  return (
    <div class="stack runner">
      <LanguageTabs offered={offered} />
      {loaded && language ? (
        <>
          <div class="on-paper">{children}</div>
          <loaded.Workbench {...{ id, task, language }} startingCode={startingCode[language]!} />
        </>
      ) : (
        <>
          {children}
          <div class="in-language needs-script" data-shown-for={shownForAny(runnable)}>
            <div class="row">
              <Button look="primary" label="Edit and run" onClick={() => setOpen(true)} />
              <p class="note" role="status">
                {status || saySaved(savedIn, chosen)}
              </p>
            </div>
          </div>
          <p
            class="note in-language needs-script"
            data-shown-for={shownForAny(offered.filter((each) => !(each in startingCode)))}
          >
            To edit and run it on this page, choose {listOf(names, 'or')}.
          </p>
        </>
      )}
      {notes}
    </div>
  );
}
