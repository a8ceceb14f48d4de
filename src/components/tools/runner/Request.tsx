import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { t } from '~/lib/message.ts';
import { type Fault, sayFault } from '~/lib/wording/faults.ts';
import { type Language, LANGUAGES } from '~/running/languages.ts';
import { Button } from '~/components/ui/controls/Button.tsx';
import { isComposing } from '~/components/ui/controls/keys.ts';
import type { RunOutcome } from './useRun.ts';
import { AS_TYPED } from '~/components/ui/controls/TextField.tsx';

/** What a program lacks. It `isAtStart` if it has done nothing yet that is worth showing. */
type Need = { isAtStart: boolean } & (
  { code: 'input'; fault: Fault } | { code: 'call'; offered: string }
);

export function needOf(result: RunOutcome, language: Language): Need | undefined {
  const trace = 'trace' in result ? result.trace : undefined;
  const { output } = trace ?? result.report!;
  const isUncalled = (trace?.calls.length ?? 1) === 1;
  const isAtStart = isUncalled && !output.includes('\n');
  const fault = trace?.ending.code === 'fault' ? trace.ending.fault : result.report?.finding;
  if (fault?.code === 'needs-input') return { code: 'input', fault, isAtStart };
  if (!isUncalled || trace?.ending.code !== 'finished' || trace.hasAsync) return undefined;
  const offered = LANGUAGES[language].offeredCall(result.source);
  return offered ? { code: 'call', offered, isAtStart } : undefined;
}

const NO_CALL = t`Nothing calls your function, so there is nothing to step through. Complete this call, and we will add it to your code.`;

interface RequestProps {
  need: Need;
  onAnswer(line: string): void;
}

/** Asks for the one line that a program needs before it can go on: some input, or a call. */
export function Request({ need, onAnswer }: RequestProps): JSX.Element {
  const [reason, label, action, offered] =
    need.code === 'call'
      ? [NO_CALL, t`Call`, t`Add the call`, need.offered]
      : [sayFault(need.fault), t`Answer`, t`Continue`, ''];
  const [text, setText] = useState(offered);
  const field = useRef<HTMLInputElement>(null);
  const reasonId = useId();
  useEffect(() => {
    // A trace that opens with it takes the focus first.
    queueMicrotask(() => {
      field.current?.focus({ preventScroll: true });
      field.current?.closest('.request')!.scrollIntoView({ block: 'nearest' });
    });
  }, []);
  return (
    <div class="request stack tight">
      <p id={reasonId}>{reason}</p>
      <div class="row">
        <label class="program-field">
          <span class="soft">{label}</span>
          <input
            class="typing-box"
            {...AS_TYPED}
            ref={field}
            aria-describedby={reasonId}
            enterkeyhint="go"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && onAnswer(text)}
          />
        </label>
        <Button look="primary" label={action} onClick={() => onAnswer(text)} />
      </div>
    </div>
  );
}
