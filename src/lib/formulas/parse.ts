// The notation of formulas: letters, functions, and multiplication with no sign.
import Fraction from 'fraction.js';
import { grammar } from '../numbers/arithmetic.ts';
import { type Note, type ReadingFault, refuse } from './faults.ts';
import { apply, constant, type Formula, type Letters, type Operation } from './formula.ts';
import { SEQUENCE, tokensOf, VARIABLE } from './tokens.ts';
import { limited } from './value.ts';

export interface Setting extends Letters {
  /** A recurrence may use its own terms, O(…) and constants. A closed form may not. */
  isRecurrence?: boolean;
  /** The constants that a closed form may use all the same, since its recurrence has them. */
  constants?: string[];
  /** Gains a note for each choice that is made. */
  notes: Set<Note>;
}

const USUAL_BASE = constant(2);
const BOUNDS = { O: 'O', theta: 'Θ', omega: 'Ω' } as const;

const isNumeral = (token = ''): boolean => /^\.?\d/.test(token);
const startsOperand = (token = ''): boolean =>
  /^(<?[a-z]|\.?\d|\()/i.test(token) && token !== 'mod';

const isPlainLog = (formula: Formula): formula is Formula & { operands: Formula[] } =>
  formula.kind === 'log' && formula.operands[0] === USUAL_BASE;

function combine(operator: string, left: Formula, right: Formula): Formula {
  if (operator === '//') return apply('floor', apply('/', left, right));
  // The sign of −2n goes outside, so that it is written back with no bracket.
  if (operator === '*' && left.kind === 'negate') {
    return apply('negate', apply('*', left.operands[0]!, right));
  }
  // Plain text has no other way to give a base.
  if (operator === '/' && isPlainLog(left) && isPlainLog(right)) {
    const [x, base] = [left.operands[1]!, right.operands[1]!];
    if (base.kind === 'number') return apply('log', base, x);
  }
  return apply(operator as Operation, left, right);
}

/** Reads one formula from `plainFormula`'s text, or stops with a `ReadingFault`. */
export function parseFormula(plain: string, setting: Setting): Formula {
  const { variable, name, isRecurrence, constants = [], notes } = setting;
  /** The letters of the sums that the parser is inside. */
  const indices: string[] = [];
  const tokens = tokensOf(plain, setting);
  const all = [...tokens];
  const before = (count: number): string | undefined => all[all.length - tokens.length - count];
  const spelt = (token: string): string =>
    token === VARIABLE ? variable : token === SEQUENCE ? name : token;

  const { take, sum, product, power } = grammar<Formula>(tokens, {
    operand(): Formula {
      const formula = primary();
      if (!take('!')) return formula;
      // n!! has a meaning of its own.
      return take('!') ? refuse({ code: 'unexpected', text: '!!' }) : apply('!', formula);
    },
    nextFactor,
    combine,
    negate: (formula) => apply('negate', formula),
  });

  function nextFactor(after?: string): string | undefined {
    const sign = take('*') ?? take('/') ?? take('//') ?? take('mod');
    if (sign || !startsOperand(tokens[0])) return sign;
    // `n2` is most likely n² that lost its raised 2 in copying, but `n2^n` is a product.
    const isRaised = tokens[1] === '^' && !isNumeral(before(1));
    if (isNumeral(tokens[0]) && !isRaised && before(1) !== ')') {
      refuse({ code: 'no-operator', left: spelt(before(1)!), right: tokens[0]! });
    }
    if (after === '/') notes.add('short-divisor');
    if (before(2) === '^' && isNumeral(before(1)) && tokens[0] === VARIABLE) {
      notes.add('short-exponent');
    }
    return '*';
  }

  function shifted(): Formula {
    const left = sum();
    return take('<<') ? apply('*', left, apply('^', constant(2), sum())) : left;
  }

  /** The formulas in a bracket, with commas between them. */
  function bracket(owner: string, count: number): Formula[] {
    if (!take('(')) refuse({ code: 'arguments', text: owner });
    const inside = [shifted()];
    while (owner && take(',')) inside.push(shifted());
    if (!take(')')) refuse(tokens[0] ? unexpected() : { code: 'unclosed' });
    return inside.length === count || !count ? inside : refuse({ code: 'arguments', text: owner });
  }

  /** What `log` or `sqrt` applies to: a bracket, or else one power. */
  const argument = (): Formula => (tokens[0] === '(' ? primary() : power());

  function logarithm(word: string): Formula {
    let exponent = take('^') && primary();
    let base = word !== 'ln' && take('_') && primary();
    exponent ??= take('^') && primary();
    if (isNumeral(tokens[0]) && tokens[1] !== 'log' && startsOperand(tokens[1])) {
      refuse({ code: 'unclear-log' });
    }
    const [inner, second, third] = tokens[0] === '(' ? bracket(word, 0) : [power()];
    // A second value is the base, if there is none already.
    if (third || (second && (base || word === 'ln'))) refuse({ code: 'arguments', text: word });
    base ||= second;
    if (word === 'log' && !base) notes.add('log-base');
    const plainLog = word === 'ln' ? apply('ln', inner!) : apply('log', base || USUAL_BASE, inner!);
    return exponent ? apply('^', plainLog, exponent) : plainLog;
  }

  function primary(): Formula {
    if (tokens[0] === '(') return bracket('', 1)[0]!;
    if (!startsOperand(tokens[0])) {
      refuse(/^[-+*/^)]?$/.test(tokens[0] ?? '') ? { code: 'unfinished' } : unexpected());
    }
    const token = tokens.shift()!;
    if (isNumeral(token)) {
      return { kind: 'number', value: limited(new Fraction(token)), numeral: token };
    }
    switch (token) {
      case VARIABLE:
        return { kind: 'variable' };
      case SEQUENCE:
        if (!isRecurrence) refuse({ code: 'not-closed', text: name });
        take('_');
        return {
          kind: 'term',
          index: indices.includes(tokens[0]!) ? primary() : bracket(name, 1)[0]!,
        };
      case 'sum':
        return series();
      case 'log':
      case 'lg':
      case 'ln':
        return logarithm(token);
      case 'sqrt':
        return apply('sqrt', argument());
      case 'root': {
        const degree = primary();
        return apply('^', argument(), apply('/', constant(1), degree));
      }
      case 'frac':
        return apply('/', ...pair());
      case 'pow':
        return apply('^', ...bracket(token, 2));
      case 'factorial':
        return apply('!', ...bracket(token, 1));
      case 'binom':
        return apply('binom', ...(hasTwoArguments() ? bracket(token, 2) : pair()));
      case 'max':
      case 'min':
        return bracket(token, 0).reduce((left, right) => apply(token, left, right));
      case 'floor':
      case 'ceil':
      case 'round':
      case 'abs':
        return apply(token, ...bracket(token, 1));
      case 'phi':
      case 'pi':
      case 'e':
        return apply(token);
      case 'O':
      case 'theta':
      case 'omega':
        if (!isRecurrence) refuse({ code: 'order-of-growth' });
        notes.add('order-taken');
        return apply(BOUNDS[token], ...bracket(token, 1));
      default:
        return otherLetter(token);
    }
  }

  /** A sum runs as far as the next + or −. */
  function series(): Formula {
    const letter = tokens[1] ?? '';
    if (!/^[a-z]$/i.test(letter)) refuse({ code: 'long-sum' });
    indices.push(letter);
    const [, ...ends] = bracket('sum', 3);
    const each = product();
    indices.pop();
    return { kind: 'sum', letter, operands: [each, ...ends] };
  }

  /** TeX's two groups. In `\frac12`, each digit is one. */
  function pair(): Formula[] {
    if (/^\d\d$/.test(tokens[0] ?? '')) tokens.unshift(...tokens.shift()!);
    return [primary(), primary()];
  }

  function hasTwoArguments(): boolean {
    let depth = 0;
    const end = tokens.find((token) => {
      depth += Number(token === '(') - Number(token === ')');
      return depth === 0 || (depth === 1 && token === ',');
    });
    return end === ',';
  }

  function otherLetter(letter: string): Formula {
    if (letter === 'C' && hasTwoArguments()) return apply('binom', ...bracket(letter, 2));
    if (indices.includes(letter)) return { kind: 'letter', letter };
    if (letter === 'i' && !isRecurrence) return apply('i');
    const unknown: ReadingFault = { code: 'unknown-letter', text: letter, variable };
    if (!/^[a-dkC]$/.test(letter)) refuse(unknown);
    // As in c₁ or c2.
    const mark = (take('_') || isNumeral(tokens[0])) && primary();
    if (mark && mark.kind !== 'number') refuse(unknown);
    const marked = mark ? `${letter}_${mark.numeral}` : letter;
    if (isRecurrence) notes.add('constant-taken');
    else if (!constants.includes(marked)) refuse(unknown);
    return { kind: 'letter', letter: marked };
  }

  function unexpected(): ReadingFault {
    return tokens[0] === ')' ? { code: 'unopened' } : { code: 'unexpected', text: tokens[0]! };
  }

  const formula = shifted();
  return tokens.length > 0 ? refuse(unexpected()) : formula;
}
