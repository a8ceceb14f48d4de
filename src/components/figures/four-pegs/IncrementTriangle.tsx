import type { JSX } from 'preact';
import { consecutive, groupedBy } from '~/lib/collections.ts';
import { bestSplit } from '~/lib/variants/multi-peg/frame-stewart.ts';
import { t } from '~/lib/message.ts';
import { Table } from '../DataTable.tsx';
import './four-pegs.css';

/** What each disk adds to the count, with a new row wherever that amount changes. */
export function IncrementTriangle({ disks }: { disks: number }): JSX.Element {
  const addedBy = (n: number): bigint => bestSplit(n, 4).moves - bestSplit(n - 1, 4).moves;
  const rows = Array.from(groupedBy(consecutive(disks, 1), addedBy), ([added, row]) => [
    row.map((n) => [<span>{n}</span>, ' ']),
    added,
    bestSplit(row.at(-1)!, 4).moves,
  ]);
  return <Table class="increments" heads={[t`Disks`, t`Each adds`, t`Total`]} rows={rows} />;
}
