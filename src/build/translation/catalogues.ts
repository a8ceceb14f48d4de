// The translations on disk: gettext's PO files, in src/content/translations/<locale>/.
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { type GetTextTranslation as Entry, po } from 'gettext-parser';
import type { Locale } from '../../site/locales.ts';
import { SRC } from './sources.ts';

export type { Entry };

/** The entries of each catalogue, by their English. */
export type Catalogues = Map<string, Map<string, Entry>>;

const TRANSLATIONS = join(SRC, 'content/translations');

const pathOf = ({ id }: Locale, name: string): string => join(TRANSLATIONS, id, `${name}.po`);

function catalogueNames({ id }: Locale): string[] {
  const files = globSync('**/*.po', { cwd: join(TRANSLATIONS, id) });
  return files.map((file) => file.replaceAll(sep, '/').slice(0, -'.po'.length));
}

export function readCatalogues(locale: Locale): Catalogues {
  return new Map(
    catalogueNames(locale).map((name) => {
      const entries = po.parse(readFileSync(pathOf(locale, name))).translations[''] ?? {};
      return [name, new Map(Object.entries(entries).filter(([english]) => english))];
    }),
  );
}

/** A fuzzy entry is the translation of English that has since changed. */
export function translationIn(entry: Entry | undefined): string | undefined {
  return entry?.comments?.flag?.includes('fuzzy') ? undefined : entry?.msgstr[0] || undefined;
}

/** Replaces all of a locale's files. */
export function writeCatalogues(locale: Locale, catalogues: Catalogues): void {
  const headers = { Language: locale.lang, 'Content-Type': 'text/plain; charset=utf-8' };
  for (const [name, entries] of catalogues) {
    if (entries.size === 0) continue;
    const translations = { '': Object.fromEntries(entries) };
    mkdirSync(dirname(pathOf(locale, name)), { recursive: true });
    const file = po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 });
    writeFileSync(pathOf(locale, name), file);
  }
  for (const name of catalogueNames(locale))
    if (!catalogues.get(name)?.size) rmSync(pathOf(locale, name));
}
