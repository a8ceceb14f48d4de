import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '~/components/ui/controls/Icon.tsx';
import {
  hasItem,
  type HomeworkSet,
  type Item,
  itemsWhere,
  itemTitle,
} from '~/lib/practice/homework/set.ts';
import { type Level, LEVELS, type Question } from '~/lib/practice/question.ts';
import { type ListedKind, topicsIn } from '../practice/kind-list.ts';
import { Sample } from './Sample.tsx';

interface PickerProps {
  list: ListedKind[];
  firstSample: Question;
  set: HomeworkSet;
  onPaper: boolean;
  onChange: (items: Item[]) => void;
}

export function ItemPicker(props: PickerProps): JSX.Element {
  return (
    <>
      {topicsIn(props.list).map(([topic, kinds]) => (
        <div key={topic} role="group" aria-label={topic}>
          <h3 class="eyebrow">{topic}</h3>
          {kinds.map((kind) => (
            <KindRow key={kind.name} kind={kind} {...props} />
          ))}
        </div>
      ))}
    </>
  );
}

function KindRow(props: PickerProps & { kind: ListedKind }): JSX.Element {
  const { kind, list, firstSample, set, onPaper, onChange } = props;
  const first = kind === list[0] ? firstSample : undefined;
  const [isOpen, setOpen] = useState(first !== undefined);

  function choose(level: Level, isChosen: boolean): void {
    const kinds = list.map(({ name }) => name);
    const isThis = (item: Item): boolean => item.kind === kind.name && item.level === level;
    onChange(itemsWhere(kinds, (item) => (isThis(item) ? isChosen : hasItem(set.items, item))));
  }

  return (
    <div class="homework-kind">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name={isOpen ? 'down' : 'forward'} />
        {kind.title}
      </button>
      {LEVELS.map((level) => (
        <label key={level} class="homework-level unseen-control">
          <input
            type="checkbox"
            autocomplete="off"
            aria-label={itemTitle(kind.title, level)}
            checked={hasItem(set.items, { kind: kind.name, level })}
            onChange={({ currentTarget }) => choose(level, currentTarget.checked)}
          />
          <span>{level}</span>
        </label>
      ))}
      {isOpen && <Sample {...{ kind, first, onPaper }} language={set.language} />}
    </div>
  );
}
