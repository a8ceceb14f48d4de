import type { Catalogue, CatalogueEntry, Kind } from './catalogue.ts';
import { isCharacter } from './unspaced.ts';
import type { WordReader } from './words.ts';
import { sum } from '~/lib/collections.ts';

/** Where a term stands in an entry's text, and its score there: 1 for the text that suits it best. */
export interface Mention {
  score: number;
  places: number[];
}

/** For each term, its mentions by the number of the entry. */
export type Mentions = Map<string, Map<number, Mention>>;

interface Phrase {
  terms: string[];
  worth: number;
}

/** An entry's title and keywords, and those of its page, as terms. */
interface Labels {
  phrases: Phrase[];
  own: Set<string>;
  ofPage: Set<string>;
}

/** A factor for each kind of entry, which ranks the lessons' sections highest. */
const WORTH: Record<Kind, number> = {
  section: 1,
  page: 0.95,
  definition: 0.75,
  summary: 0.6,
  exercises: 0.6,
};

/** How sure each place makes us that the entry is about a term. */
const EVIDENCE = { own: 0.7, ofPage: 0.45, text: 0.35 };

/** A phrase that the question holds whole adds its weight this many times. */
const PHRASE_WORTH = 1.5;
/** Keywords are written for search, and titles for reading. */
const TITLE_WORTH = 0.8;
/** The weight of a weak word. Other terms weigh from about 1 to 5. */
const WEAK_WEIGHT = 0.7;
/** A character that is in no listed word has this share of a word's weight. */
const CHARACTER_WORTH = 0.6;
/** Of two terms that follow each other as in the question, this share of the lighter is added. */
const IN_ORDER = 0.5;
/** Entries that score less than this share of the best are not shown. */
const CUT_OFF = 0.3;

const pairsIn = (terms: string[]): [string, string][] =>
  terms.slice(1).map((term, index) => [terms[index]!, term]);
const sharedPairs = (terms: string[], others: string[]): [string, string][] =>
  pairsIn(terms).filter(([first, second]) =>
    pairsIn(others).some((pair) => pair[0] === first && pair[1] === second),
  );

export class Ranking {
  private readonly entries: CatalogueEntry[];
  private readonly reader: WordReader;
  private readonly labels: Labels[];
  private readonly weights = new Map<string, number>();

  constructor({ entries, inText }: Catalogue, reader: WordReader) {
    this.entries = entries;
    this.reader = reader;
    let ofPage = new Set<string>();
    this.labels = entries.map(({ kind, title, keywords }) => {
      const phrases = [title, ...keywords].map((phrase, index) => ({
        terms: [...new Set(reader.terms(phrase))],
        worth: index === 0 && kind !== 'definition' ? TITLE_WORTH : 1,
      }));
      const own = new Set(phrases.flatMap(({ terms }) => terms));
      if (kind === 'page') ofPage = own;
      return { phrases, own, ofPage };
    });

    // The fewer entries have a term, the more it weighs. A mention counts less than a label.
    const uses = new Map(Object.entries(inText).map(([term, count]) => [term, count / 4]));
    for (const { own } of this.labels) {
      for (const term of own) uses.set(term, (uses.get(term) ?? 0) + 1);
    }
    for (const [term, count] of uses) {
      const rarity = Math.log(1 + entries.length / (count + 2));
      const worth = isCharacter(term) ? CHARACTER_WORTH : 1;
      this.weights.set(term, worth * (reader.isWeak(term) ? WEAK_WEIGHT : rarity));
    }
  }

  knows(term: string): boolean {
    return this.weights.has(term) || this.reader.isWeak(term);
  }

  isLabel(term: string): boolean {
    return this.reader.isWeak(term) || this.labels.some(({ own }) => own.has(term));
  }

  /** Whether an entry has a term in its text or labels, or in those of its page. */
  has(index: number, term: string, mentions: Mentions): boolean {
    return this.evidence(index, term, mentions) > 0;
  }

  /** The numbers of the entries that answer a question, the best first. */
  rank(terms: string[], mentions: Mentions): number[] {
    const scored = this.entries
      .map((_, index) => ({ index, score: this.score(index, terms, mentions) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const found = scored
      .filter(({ score }) => score >= CUT_OFF * scored[0]!.score)
      .map(({ index }) => index);
    return [...new Set([...this.definitionsAskedFor(terms), ...found])];
  }

  /** "What is X", where X is no more and no less than a name in the glossary. */
  private definitionsAskedFor(terms: string[]): number[] {
    const [define] = this.reader.terms('define');
    if (!terms.includes(define!)) return [];
    const asked = new Set(terms.filter((term) => term !== define));
    const isName = (name: Phrase): boolean =>
      name.terms.length === asked.size && name.terms.every((term) => asked.has(term));
    return this.entries.flatMap(({ kind }, index) =>
      kind === 'definition' && this.labels[index]!.phrases.some(isName) ? index : [],
    );
  }

  private score(index: number, terms: string[], mentions: Mentions): number {
    const { phrases, own } = this.labels[index]!;
    const strong = [...new Set(terms)].filter((term) => !this.reader.isWeak(term));
    if (strong.length === 0) {
      const whole = phrases.filter((phrase) => phrase.terms.every((term) => terms.includes(term)));
      return this.phraseScore(whole, terms);
    }
    const found = strong.filter((term) => own.has(term) || mentions.get(term)?.has(index));
    if (found.length === 0) return 0;

    const words = sum(
      strong.map((term) => this.weigh([term]) * this.evidence(index, term, mentions)),
    );
    const placesOf = (term: string): number[] => mentions.get(term)?.get(index)?.places ?? [];
    const quoted = pairsIn(terms).filter(([first, second]) =>
      placesOf(first).some((place) => placesOf(second).includes(place + 1)),
    );
    // Characters that are scattered over a section are parts of other words.
    const isTogether = (): boolean =>
      strong.length === 1 ||
      quoted.length > 0 ||
      phrases.some((phrase) => sharedPairs(terms, phrase.terms).length > 0);
    if (found.every(isCharacter) && !isTogether()) return 0;

    const share =
      this.weigh(strong.filter((term) => this.has(index, term, mentions))) / this.weigh(strong);
    // "Exercises on induction" asks for the very kind that is otherwise marked down.
    const { kind } = this.entries[index]!;
    const askedFor =
      (kind === 'exercises' || kind === 'summary') && terms.includes(this.reader.terms(kind)[0]!);
    return (
      (words + this.orderScore(quoted) + PHRASE_WORTH * this.phraseScore(phrases, terms)) *
      Math.sqrt(share) *
      (askedFor ? 1 / WORTH[kind] : WORTH[kind])
    );
  }

  private evidence(index: number, term: string, mentions: Mentions): number {
    const { own, ofPage } = this.labels[index]!;
    const doubt =
      (1 - EVIDENCE.own * Number(own.has(term))) *
      (1 - EVIDENCE.ofPage * Number(ofPage.has(term))) *
      (1 - EVIDENCE.text * (mentions.get(term)?.get(index)?.score ?? 0));
    return 1 - doubt;
  }

  /** The phrase that fits best, and then half of what the others make of the terms left over. */
  private phraseScore(phrases: Phrase[], terms: string[]): number {
    let best = { fit: 0, terms };
    for (const phrase of phrases) {
      const shared = this.weigh(phrase.terms.filter((term) => terms.includes(term)));
      if (shared === 0) continue;
      const inOrder = sharedPairs(terms, phrase.terms);
      const completeness = (shared / this.weigh(phrase.terms)) ** 2;
      const fit = (shared + this.orderScore(inOrder)) * completeness * phrase.worth;
      if (fit > best.fit) best = { fit, terms: phrase.terms };
    }
    if (best.fit === 0) return 0;
    const left = terms.filter((term) => !best.terms.includes(term));
    return best.fit + this.phraseScore(phrases, left) / 2;
  }

  private orderScore(pairs: [string, string][]): number {
    return IN_ORDER * sum(pairs.map(([a, b]) => Math.min(this.weigh([a]), this.weigh([b]))));
  }

  private weigh(terms: string[]): number {
    return sum(terms.map((term) => this.weights.get(term) ?? 0));
  }
}
