import type { JSX } from 'preact';
import { t } from '~/lib/message.ts';
import { writeAddress } from '~/lib/practice/address.ts';
import type { Result } from '~/lib/practice/results.ts';
import { levelOf } from '~/lib/practice/schedule.ts';
import { topicsIn } from './kind-list.ts';
import type { Practising } from './usePractice.ts';

function score(results: Result[]): string {
  const right = results.filter(({ outcome }) => outcome === 'right').length;
  const tried = results.length;
  return t`${right} of ${tried}`;
}

/** Every kind, as a link to practise it alone, with the reader's record. */
export function ResultsTable({ list, results, address }: Practising): JSX.Element {
  const total = score(results);
  return (
    <section class="practice-record needs-script">
      <h2>Your record</h2>
      <p class="note">
        {results.length > 0 ? t`Right at the first try: ${total}.` : t`No answers yet.`}
      </p>
      <table>
        {topicsIn(list).map(([topic, kinds]) => (
          <tbody key={topic}>
            <tr>
              <th scope="rowgroup" colSpan={3} class="eyebrow">
                {topic}
              </th>
            </tr>
            {kinds.map(({ name: kind, title }) => {
              const own = results.filter((result) => result.kind === kind);
              const level = levelOf(kind, own);
              return (
                <tr key={kind}>
                  <th scope="row">
                    <a href={writeAddress({ kinds: [kind], language: address.language })}>
                      {title}
                    </a>
                  </th>
                  <td>{own.length > 0 && score(own)}</td>
                  <td class="note">{own.length > 0 && t`Level ${level}`}</td>
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
    </section>
  );
}
