// The places where a list may have been misread. A doubt can refuse a verdict, but never changes one.
import { memoised } from '../../memoised.ts';
import type { Context } from './context.ts';
import type { Doubt } from './doubt.ts';
import { type Entry, isNumberedOn, moveOf } from './entries.ts';
import { resembles } from './lists.ts';
import { isTitle, otherLineSorter } from './other-lines.ts';
import { sameMove, type Statement } from './statement.ts';
import { isNumber, tokensOf } from './tokens.ts';
import { unlikeWordings, unreadWording } from './wordings.ts';
import { ASKS, FROM_KEY, HEADING, RETRACTS, SIZE } from './words.ts';

type Code = 'odd-line' | 'broken-move' | 'gap' | 'seam';

function doubtAt(code: Code, entry: Entry, after: number, spoils: Doubt['spoils']): Doubt {
  const name = entry.statement.nonPeg;
  return { ...(name ? { code: 'not-a-peg', name } : { code }), line: entry.line, after, spoils };
}

/** So many rows show all of a list's wordings, and so many doubts are enough to refuse it. */
const ENOUGH = 1000;
/** A row of numbers may hold a step, a disk and two pegs, and a sentence may name the spare too. */
const MAX_NUMBERS = 4;
const MAX_MENTIONS = 3;

/** `ends` are the first and last rows of every list in the text. */
export function doubtsAbout(rows: Entry[], context: Context, ends: Set<Entry>): Doubt[] {
  const { entries, uses, isRoutine } = context;
  const sample = rows.slice(0, ENOUGH).map(({ statement }) => statement);
  const usual = [...sample].sort((a, b) => uses(b) - uses(a))[0]!;
  // A sorter is slow to make, and a list with nothing else in it or beside it needs none.
  const sorter = memoised(() => otherLineSorter(sample, usual));
  const sortOf = memoised((said: Statement) => sorter()(said));
  const doubts: Doubt[] = [];
  const doubt = (...about: Parameters<typeof doubtAt>): unknown => doubts.push(doubtAt(...about));

  /** A line inside the list that is not one of its moves. */
  function weighInside(entry: Entry, after: number): unknown {
    const said = entry.statement;
    const { kind, move, text } = said;
    if (RETRACTS.test(text) && !isRoutine(said)) return doubt('odd-line', entry, 0, 'failure');
    if (sortOf(said) === 'broken') return doubt('broken-move', entry, after, 'any');
    if (move && [rows[after - 1]!, rows[after]!].some((row) => sameMove(move, moveOf(row)))) return;
    if (said.isCommentary && isRoutine(said)) return;
    if (kind === 'gap' && !(isRoutine(said) && /\p{L}/u.test(text)))
      return doubt('gap', entry, after, 'failure');
    // What the pegs hold may look like a row of numbers, but not like a sentence.
    if (move && (kind === 'move' || usual.kind === 'numbers'))
      return doubt('odd-line', entry, after, 'any');
    const isExpected =
      HEADING.test(text) || (isRoutine(said) && (context.isRun || kind !== 'summary'));
    return (
      (isExpected && sortOf(said) === 'harmless') || doubt('odd-line', entry, after, 'failure')
    );
  }

  /** The line next to the list's first or last row, looking past what is printed with every move. */
  function weighBeside(row: Entry, step: -1 | 1): unknown {
    const after = step < 0 ? 0 : rows.length;
    const nearest = entries[row.at + step];
    for (let entry = nearest; entry && !ends.has(entry); entry = entries[entry.at + step]) {
      const said = entry.statement;
      const isEcho = isRoutine(said) && said.move && sameMove(said.move, moveOf(row));
      // A lone number beside a list of numbers is its size or its count.
      const isCount =
        step < 0 ? isNumber(said.text) : said.text.replace(/^= ?/, '') === `${rows.length}`;
      const sort =
        isEcho || isCount || (said.isCommentary && isRoutine(said)) ? 'harmless' : sortOf(said);
      if (sort === 'broken' && entry === nearest && Math.abs(entry.line - row.line) <= 2)
        return doubt('broken-move', entry, after, 'any');
      if (sort !== 'harmless') return doubt('odd-line', entry, after, 'failure');
      // A move or two may be a title, with the true moves anywhere below it.
      if (rows.length > 2 && (said.kind === 'boundary' || !isRoutine(said))) return;
    }
  }

  for (let after = 0; after < rows.length && doubts.length < ENOUGH; after++) {
    const [last, row] = [rows[after - 1], rows[after]!];
    const said = row.statement;
    if (last && !isNumberedOn(last, row)) {
      for (let at = last.at + 1; at < row.at; at++) weighInside(entries[at]!, after);
    }
    if (row.mayBegin) doubt('seam', row, after, 'failure');
    if (said.wording === usual.wording && after > 0) continue;
    const isAlone = said.wording !== usual.wording && uses(said) === 1 && uses(usual) > 1;
    if (!resembles(said, usual) && sortOf(said) === 'broken')
      doubt('broken-move', row, after, 'any');
    else if (saysMore(said, usual))
      doubt('odd-line', row, after, rows.length < 3 ? 'any' : 'failure');
    else if (isAlone && !resembles(said, usual)) doubt('odd-line', row, after, 'failure');
  }

  const [first, last] = [rows[0]!, rows.at(-1)!];
  const [before, next] = [entries[first.at - 1], entries[last.at + 1]];
  const isGap = (edge: Entry): boolean =>
    edge.statement.kind === 'gap' && !/^\p{L}/u.test(edge.statement.text);
  if (before && isGap(before)) doubt('gap', before, 0, 'any');
  if (next && isGap(next)) doubt('gap', next, rows.length, 'success');
  if (next && RETRACTS.test(next.statement.text)) doubt('odd-line', next, 0, 'failure');
  weighBeside(first, -1);
  weighBeside(last, 1);
  const isUnclosed = !next && last.statement.isRecord && before?.statement.kind === 'boundary';
  if (isUnclosed) doubt('gap', last, rows.length, 'success');
  // Moves scattered through prose may be a list only by accident, and then its opening is in doubt too.
  // So it is with rows of bare numbers, at the first doubt.
  const isBare = usual.kind === 'numbers' && !usual.isRecord && !/[\p{L}→]/u.test(usual.text);
  if (doubts.length > (isBare ? 0 : 2)) doubts.push({ ...doubts[0]!, after: 0 });
  // One move amid lines that were not read is likely a title, or part of a drawing.
  const unread = rows.length === 1 && !context.isRun ? entries.filter(isUnread).length : 0;
  if (unread > 0) doubt('odd-line', first, 0, unread > 1 && !usual.disk ? 'any' : 'failure');
  // "Moves for 3 disks: A -> C" may be a title.
  if (before?.line === first.line && SIZE.test(before.statement.text) && !moveOf(first).disk)
    doubt('odd-line', first, 0, 'failure');
  // Under the header "disk, from", the one peg in each row is not a destination.
  if (!moveOf(first).from && FROM_KEY.test(tokensOf(before?.statement.text ?? '').at(-1) ?? ''))
    doubt('broken-move', first, 0, 'any');
  if (mayBeInput(rows, before)) doubt('odd-line', first, 0, 'failure');
  return [...unlikeWordings(rows, usual, context), ...doubts, ...unreadWording(rows, context)];
}

function isUnread({ statement: { kind, text } }: Entry): boolean {
  return (
    kind === 'other' &&
    /[\p{L}\d]/u.test(text) &&
    !isNumber(text) &&
    !isTitle(text) &&
    !ASKS.test(text)
  );
}

/** Whether a row has more numbers, words or pegs than one move accounts for. */
function saysMore({ kind, numbers, text, wording, move }: Statement, usual: Statement): boolean {
  if (kind === 'numbers')
    return (
      numbers.length > MAX_NUMBERS ||
      (usual.kind === kind && wording !== usual.wording && !/\p{L}/u.test(text))
    );
  // With only a disk and its goal, the words that vary may be the true pegs.
  const [own, usualWords] = [wording, usual.wording].map((one) => String(one.match(/\p{L}{2,}/gu)));
  if (!move!.from && !usual.move!.from && own !== usualWords) return true;
  const letters = tokensOf(text).filter((token) => /^[A-D]$/.test(token));
  return /^[a-d]$/.test(move!.to) && letters.length > MAX_MENTIONS;
}

/** A first row "3 0 2" may be what was typed at a prompt: the number of disks, and the two ends. */
function mayBeInput(rows: Entry[], prompt?: Entry): boolean {
  const { text, isRecord, move } = rows[0]!.statement;
  if (isRecord || /\p{L}{2}|[→←]/u.test(text)) return false;
  // A prompt for the size alone is answered with one number.
  const isAsked =
    /\?$|\b(?:enter|input)\b\D*$/i.test(prompt?.statement.text ?? '') &&
    !/dis[ck]s\W*$|\bn\W*$/i.test(prompt!.statement.text);
  return isAsked || (rows.length > 2 && rows.length === 2 ** parseInt(move!.disk ?? ''));
}
