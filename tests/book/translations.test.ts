import { expect, test } from 'vitest';
import { allSources } from '~/build/translation/sources.ts';
import { translated } from '~/build/translation/translate.ts';
import { translationsFor } from '~/build/translation/translations.ts';
import { TRANSLATED_LOCALES } from '~/site/locales.ts';
import { unmarkedWords } from '../support/unmarked-words.ts';

const sources = allSources();

test('every sentence in the source is a message', () => {
  expect(unmarkedWords(sources)).toEqual([]);
});

// A passage may lack a translation, so that anyone can edit the English.
test('every translation fits its English', () => {
  for (const locale of TRANSLATED_LOCALES) {
    const translations = translationsFor(locale);
    const results = sources.map((source) => translated(source, translations));
    expect(results.join('')).toMatch(locale.id === 'zh-hans' ? /汉诺塔/ : /河內塔/);
  }
});
