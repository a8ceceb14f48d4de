import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check, readClosedForm, valueAt } from '~/lib/formulas/closed-form.ts';
import { levelsOf } from '~/lib/recurrences/levels.ts';
import { readRecurrence } from '~/lib/recurrences/recurrence.ts';
import { tabulate } from '~/lib/recurrences/table.ts';
import { add, boundsOf, compare, estimate } from '~/lib/formulas/value.ts';
import { writeFormula, writeValue } from '~/lib/formulas/write.ts';
import { sayCheck, sayFormulaFault } from '~/lib/wording/formulas.ts';
import { sayStopped } from '~/lib/wording/recurrences.ts';

const LETTERS = { name: 'T', variable: 'n' };
const read = (text) => readClosedForm(text, LETTERS);
const at = (text, n) => valueAt(read(text).value.formula, n);

/** What the reader is told of a recurrence, or of their guess if they made one. */
function told(text, guess) {
  const { value: recurrence, fault } = readRecurrence(text);
  if (fault) return sayFormulaFault(fault);
  const table = tabulate(recurrence);
  if (guess === undefined) return table.stopped ? sayStopped(table.stopped, recurrence) : 'a table';
  const closed = readClosedForm(guess, recurrence);
  if (closed.fault) return sayFormulaFault(closed.fault);
  return sayCheck(check(closed.value.formula, table.rows), recurrence);
}

describe('reading', () => {
  it.each([
    ['2ⁿ⁺¹ − n − 2', '2^{n + 1} − n − 2'],
    ['T(n) = 2**n-1', '2^{n} − 1'],
    ['（－１）＾ｎ', '(−1)^{n}'],
    ['-2^n', '−2^{n}'],
    ['2^2^n', '2^{2^{n}}'],
    ['n2^n', 'n · 2^{n}'],
    ['½n(n+1)', '(1/2) n(n + 1)'],
    ['n log₂ n', 'n log_{2}(n)'],
    ['n lg n / 2', 'n log_{2}(n)/2'],
    ['log_3^2 n', '(log_{3}(n))^{2}'],
    ['log(n, 3)', 'log_{3}(n)'],
    ['\\left\\lceil \\frac{n}{2} \\right\\rceil', '⌈n/2⌉'],
    ['\\frac12 \\sqrt[3]{n}', '(1/2) n^{1/3}'],
    ['{n+1 \\choose 2}', 'binom(n + 1, 2)'],
    ['3 x n! % 2', '(3n!) mod 2'],
    ['1,000n', '1000n'],
    ['\\sum_{k=1}^n k^2 + 1', 'Σ_{k = 1}^{n} k^{2} + 1'],
    ['sum(2k, k = 0..n-1)', 'Σ_{k = 0}^{n − 1} 2k'],
    ['∑_{0 ≤ j < n} j', 'Σ_{j = 0}^{n − 1} j'],
    ['sum from i=1 to n of i', 'Σ_{i = 1}^{n} i'],
    ['1/2n', '(1/2) n', 'short-divisor'],
    ['2^2n', '2^{2} n', 'short-exponent'],
    ['nlogn', 'n log_{2}(n)', 'log-base'],
  ])('%s is %s', (text, reading, ...notes) => {
    const { value } = read(text);
    expect([writeFormula(value.formula, LETTERS), value.notes]).toEqual([reading, notes]);
  });

  it.each([
    ['', 'Enter a formula'],
    ['2^(n', 'not closed'],
    ['n)', 'not opened'],
    ['2^n -', 'is missing'],
    ['n2', 'between n and 2'],
    ['log 2n', 'two ways'],
    ['n!!', '“!!”'],
    ['c n', 'The letter c'],
    ['sin n', '“sin”'],
    ['O(n log n)', 'no exact values'],
    ['2T(n-1) + 1', 'does not use T'],
    ['T(n+1) = 2^n', 'not for another term'],
    ['1 + 2 + … + n', 'Write each term'],
    ['pow(2)', 'right number of values'],
    ['ln(n, 2)', 'right number of values'],
    ['ln_2(n)', '“_”'],
    ['log_3(n, 2)', 'right number of values'],
    ['log(n, 2, 3)', 'right number of values'],
    ['n+'.repeat(201), 'at most 400'],
  ])('%s is refused', (text, cause) => {
    expect(sayFormulaFault(read(text).fault)).toContain(cause);
  });

  it('says how it took O, Θ and a constant', () => {
    const { reading, notes } = readRecurrence('T(n) = 2T(n/2) + c₂n + Θ(1)').value;
    expect(reading).toEqual(['T(n) = 2T(n/2) + c_{2} n + Θ(1)']);
    expect(notes).toEqual(['constant-taken', 'order-taken']);
  });
});

describe('what the reader is told', () => {
  it.each([
    ['T(n) = T(n-1) + T(n-2), T(1) = 1', 'T(2) needs T(0), which has no value'],
    ['T(n) = T(n-1) for n > 2, T(1) = 1', 'No equation gives T(2)'],
    ['T(n) = 2T(n) + 1, T(1) = 1', 'T(2) needs T(2), which is not an earlier term'],
    ['T(n) = T(ceil(n/2)) + 1, T(0) = 0', 'T(1) needs T(1)'],
    ['T(n) = T(n-1)/(n-3), T(1) = 1', 'At T(3) there is a division by zero'],
    ['T(n) = T(n-1) + log n, T(-1) = 0', 'At T(0) a logarithm has no value'],
    ['T(n) = T(n-1) + 9^9^9, T(1) = 1', 'At T(2) a number has more than 300 digits'],
    ['T(n) = T(n−1)^2, T(1) = 2', 'At T(11) a number has more than 300 digits'],
    ['T(n) = T(n-1) + (n!)!, T(1) = 1', 'At T(6) a number has more than 300 digits'],
    [`T(n) = T(n-1)${' + n/3^600'.repeat(9)}, T(1) = 0`, 'too many long fractions'],
    ['T(n) = T(n-1) + Σ_{k=1}^{9^n} k, T(1) = 0', 'too many terms'],
    ['T(n) = T(n-1), T(1) = 1, T(1) = 2', 'T(1) is given twice'],
    ['T(n) = T(n-1); 1', 'each first value as an equation'],
    ['T(n) = n^2', 'not a recurrence'],
    ['T(n) = aT(n/b) + 1', 'The letter a'],
  ])('%s: %s', (text, sentence) => {
    expect(told(text)).toContain(sentence);
  });

  const FIBONACCI = 'F[n] = F[n-1] + F[n-2], F[0] = 0, F[1] = 1';
  it.each([
    [
      FIBONACCI,
      '(phi^n - (1-phi)^n)/sqrt(5)',
      'agrees at all 100 values checked, from n = 0 to 99',
    ],
    [FIBONACCI, 'round(φ^n/√5)', 'agrees at all 100'],
    [FIBONACCI, 'floor(φ^n/√5)', 'first fails at n = 1: your formula gives 0, but F(1) is 1'],
    ['T(n) = 3T(n/2), T(1) = 1', 'n^(log 3)', 'agrees at all 50'],
    ['T(n) = 2T((n-1)/2) + 1, T(1) = 1', 'n', 'agrees at all 49'],
    ['T(n) = T(√n) + 1, T(2) = 0', 'lg lg n', 'agrees at all 6'],
    [
      'J(1) = 1; J(2n) = 2J(n) - 1; J(2n+1) = 2J(n) + 1',
      '2(n - 2^⌊lg n⌋) + 1',
      'agrees at all 100',
    ],
    ['T(n) = T(n-1) + T(n-2) if n > 1, 1 otherwise', 'n', 'fails at n = 4'],
    ['T(n) = T(n-1) + log n, T(1) = 0', 'log(n!)', 'agrees to 9 digits'],
    ['T(n) = T(n-1) + log n, T(1) = 0', 'n - 1', 'fails at n = 3'],
    ['T(n) = T(n//2) + 1, T(1) = 0', 'floor(ln n / ln 2)', 'No difference was found, but at n = 2'],
    ['T(n) = T(n-1) + 1, T(0) = 0', 'n^2/n', 'At n = 0 there is a division by zero'],
    ['T(n) = 2T(n-1), T(0) = 1', '2^n + floor(n/99)', '633,825,300,114,114,700,748,351,602,689'],
  ])('%s, guessed to be %s: %s', (text, guess, sentence) => {
    expect(told(text, guess)).toContain(sentence);
  });
});

describe('against a second evaluator', () => {
  // A value is [top, bottom], never reduced, with a positive bottom. Undefined is division by zero.
  const over = (top, bottom) =>
    bottom === 0n ? undefined : bottom < 0n ? [-top, -bottom] : [top, bottom];
  const down = ([top, bottom]) => (top - (((top % bottom) + bottom) % bottom)) / bottom;
  const pick = (...options) => fc.constantFrom(...options);
  const part = (text, binding, value) => ({ text, binding, value });
  const held = ({ text, binding }, least) => (binding < least ? `(${text})` : text);

  const joining = (inner, signs, binding, operate) =>
    fc.tuple(inner, pick(...signs), inner).map(([x, sign, y]) =>
      part(held(x, binding) + sign + held(y, sign ? binding + 1 : 9), binding, (n) => {
        const [p, q] = [x.value(n), y.value(n)];
        return p && q && operate(p, q);
      }),
    );
  const changing = (inner, forms, binding, operate) =>
    fc
      .tuple(inner, pick(...forms))
      .map(([x, form]) => part(form(x), binding, (n) => x.value(n) && operate(x.value(n))));

  const { expression } = fc.letrec((tie) => {
    const inner = tie('expression');
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          fc.constant(part('n', 5, (n) => [n, 1n])),
          fc.bigInt(0n, 12n).map((whole) => part(`${whole}`, 5, () => [whole, 1n])),
          fc.constant(part('0.25', 5, () => [1n, 4n])),
        ),
        joining(inner, ['+', ' + ', '＋'], 1, ([a, b], [c, d]) => [a * d + c * b, b * d]),
        joining(inner, ['-', ' − ', '–'], 1, ([a, b], [c, d]) => [a * d - c * b, b * d]),
        joining(inner, ['*', '×', '\\cdot ', ''], 2, ([a, b], [c, d]) => [a * c, b * d]),
        joining(inner, ['/', ' ÷ '], 2, ([a, b], [c, d]) => over(a * d, b * c)),
        changing(inner, [(x) => `-${held(x, 3)}`], 1, ([a, b]) => [-a, b]),
        changing(
          inner,
          ['^3', '**3', '³', '^{3}'].map((cube) => (x) => held(x, 5) + cube),
          4,
          ([a, b]) => [a ** 3n, b ** 3n],
        ),
        changing(inner, [(x) => `${held(x, 5)}^-1`, (x) => `\\frac{1}{${x.text}}`], 4, ([a, b]) =>
          over(b, a),
        ),
        changing(inner, [(x) => `⌊${x.text}⌋`, (x) => `floor(${x.text})`], 5, (x) => [down(x), 1n]),
        changing(inner, [(x) => `\\lceil ${x.text}\\rceil`], 5, ([a, b]) => [-down([-a, b]), 1n]),
      ),
    };
  });

  it('a formula has the same value, and so has the reading that is shown of it', async () => {
    await fc.assert(
      fc.property(expression, fc.integer({ min: -5, max: 30 }), ({ text, value }, n) => {
        const expected = value(BigInt(n));
        for (const form of [text, writeFormula(read(text).value.formula, LETTERS)]) {
          const { value: found, fault } = at(form, n);
          if (!expected) expect(fault.code, form).toBe('division-by-zero');
          else expect(found.s * found.n * expected[1], form).toBe(expected[0] * found.d);
        }
      }),
      { numRuns: 1500 },
    );
  });

  it('a true identity is never called different, however its sides are rounded', async () => {
    const identities = [
      ['log(A B)', 'log(A) + log(B)'],
      ['ln(A^n)', 'n ln(A)'],
      ['log_B(A)', 'lg(A)/lg(B)'],
      ['(√A + √B)^2', 'A + B + 2√(A B)'],
      ['(√A - √B)(√A + √B)', 'A - B'],
      ['(A^(1/7))^(7n)', 'A^n'],
      ['e^(ln(A) n)', 'A^n'],
      ['floor(ln(B^n)/ln(B))', 'n'],
      ['max(√A, ln(B)) + min(√A, ln(B))', '√A + ln(B)'],
      ['1/(√A + n)', '(√A + n)^(-1)'],
    ];
    const number = fc.integer({ min: 2, max: 5000 });
    await fc.assert(
      fc.property(pick(...identities), number, number, fc.nat(40), (sides, a, b, n) => {
        const [left, right] = sides.map((side) =>
          at(side.replaceAll('A', `(${a})`).replaceAll('B', `(${b})`), n),
        );
        expect(compare(left.value, right.value)).not.toBe('different');
      }),
      { numRuns: 1000 },
    );
  });

  it('a sum with a square root has the floor, and lies within the bounds, that doubles give', async () => {
    const small = fc.integer({ min: -50, max: 50 });
    await fc.assert(
      fc.property(small, small, fc.integer({ min: 2, max: 200 }), (a, b, root) => {
        const text = `(${a} + (${b})√${root})/7`;
        const double = (a + b * Math.sqrt(root)) / 7;
        const { low, high } = boundsOf(at(text, 0).value);
        expect(low <= double && double <= high).toBe(true);
        expect(estimate(at(`floor(${text})`, 0).value)).toBe(Math.floor(double) + 0);
      }),
      { numRuns: 300 },
    );
  });

  it('a linear recurrence has the values of a loop, in any notation and with any shift', async () => {
    const term = pick(
      (i) => `T(${i})`,
      (i) => `a_{${i}}`,
      (i) => `F[${i}]`,
      (i) => `fib( ${i} )`,
    );
    const small = fc.bigInt(-9n, 9n);
    await fc.assert(
      fc.property(
        term,
        fc.tuple(small, small, small, small),
        fc.nat(2),
        fc.boolean(),
        (T, [p, q, r, first], shift, isMoved) => {
          const [now, last, before] = [0, 1, 2].map((back) =>
            T(`n+${shift - back}`.replace('+-', '-')),
          );
          const earlier = `(${p})${last} + (${q})${before}`;
          const rule = isMoved ? `${now} - (${earlier}) = ${r}n` : `${now} = ${earlier} + ${r}n`;
          const values = [first, 1n];
          for (let n = 2; n < 100; n++) {
            values.push(p * values[n - 1] + q * values[n - 2] + r * BigInt(n - shift));
          }
          const { rows } = tabulate(
            readRecurrence(`${rule}, ${T(0)} = ${first}, ${T(1)} = 1`).value,
          );
          expect(rows.map(({ value }) => value.toFraction())).toEqual(values.map(String));
        },
      ),
    );
  });

  it('a dividing recurrence has the values of a recursion, and its levels add up', async () => {
    const numbers = fc.tuple(fc.bigInt(1n, 9n), fc.bigInt(2n, 4n), fc.bigInt(0n, 3n));
    await fc.assert(
      fc.property(numbers, fc.boolean(), ([a, b, d], isRounded) => {
        const cost = (n) => (n < b ? 1n : a * cost(n / b) + n ** d);
        const size = isRounded ? `floor(n/${b})` : `n/${b}`;
        const first = isRounded ? `T(n) = 1 if n < ${b}` : 'T(1) = 1';
        const recurrence = readRecurrence(`T(n) = ${a}T(${size}) + n^${d}; ${first}`).value;
        const table = tabulate(recurrence);
        for (const { n, value } of table.rows) expect(value.n).toBe(cost(BigInt(n)));
        const { n, value } = table.rows.at(-1);
        const works = levelsOf(recurrence, n).map(({ work }) => work);
        expect(works.reduce(add).n).toBe(value.n);
      }),
    );
  });
});

it('answers any text with a sentence', async () => {
  const pieces = String.raw`T( n ) ( - + / ^ ! _ { } = , 0 1 2 9 .5 T(n) T(n-1) T(n/2) log √ floor( c O( if > \frac ⌊ e mod ;`;
  const jumble = fc.array(fc.constantFrom(...pieces.split(' ')), { maxLength: 7 });
  await fc.assert(
    fc.property(jumble, jumble, (rule, guess) => {
      const text = `T(n) = T(n/2) ${rule.join('')}; T(1) = 1`;
      expect(told(text) + told(text, guess.join(''))).not.toMatch(/undefined|NaN|Infinity|^$/);
    }),
    { numRuns: 400 },
  );
});

it('writes only digits that are certain', () => {
  const written = ['log 3', '1 - 2√8', '-7/2', 'e^100'].map((text) =>
    writeValue(at(text, 0).value),
  );
  expect(written).toEqual(['≈\u00a01.58496', '1 − 4√2', '−7/2', '≈\u00a02.68812 × 10^{43}']);
});
