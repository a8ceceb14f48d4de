// A set as Moodle XML, written for the importer in Moodle's question/format/xml/format.php.
import { t } from '../../message.ts';
import type { Prose, Question } from '../question.ts';
import { listHtml, proseHtml, questionHtml, TREE_FILE } from './moodle-html.ts';
import { forMoodle, readingsOf } from './moodle-question.ts';
import { type HomeworkSet, type Item, shownName } from './set.ts';
import { treeSvg } from './tree-picture.ts';
import { type Pause, titleOf, variantsOf } from './variants.ts';

export interface Category {
  title: string;
  /** Fewer than the set asks for, if no more could be found. */
  questions: Question[];
}

export async function makeCategory(set: HomeworkSet, item: Item, pause?: Pause): Promise<Category> {
  const wanted = { count: set.variants, use: 'moodle', adapt: forMoodle, pause } as const;
  return { title: titleOf(item), questions: await variantsOf(set, item, wanted) };
}

export function writeMoodleXml(set: HomeworkSet, categories: Category[]): string {
  const entries = categories.flatMap(({ title, questions }, at) => [
    categoryXml([shownName(set), `${padded(at + 1, categories.length)}. ${title}`]),
    ...questions.map((question, at) => {
      const number = padded(at + 1, questions.length);
      return questionXml(question, t`${title}, variant ${number}`);
    }),
  ]);
  // Not translated: this is markup.
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<quiz>', ...entries, '</quiz>\n'].join('\n');
}

/** Moodle sorts names as text. */
function padded(number: number, last: number): string {
  return String(number).padStart(String(last).length, '0');
}

/** CDATA, because Moodle's parser drops any space that stands alone between two entities. */
function text(content: string): string {
  return `<text><![CDATA[${content.replaceAll(']]>', ']]]]><![CDATA[>')}]]></text>`;
}

function htmlField(tag: string, html: string, files = ''): string {
  // Not translated: this is markup.
  return `<${tag} format="html">${text(html)}${files}</${tag}>`;
}

function entry(type: string, fields: string[]): string {
  // Not translated: this is markup.
  return [`<question type="${type}">`, ...fields, '</question>'].join('\n');
}

/** A slash in a name is doubled, and a space keeps it apart from the slash between two names. */
function categoryXml(names: string[]): string {
  const path = names.map((name) =>
    name.replaceAll('/', '//').replace(/^\//, ' /').replace(/\/$/, '/ '),
  );
  return entry('category', [`<category>${text(['top', ...path].join('/'))}</category>`]);
}

function questionXml(question: Question, name: string): string {
  const { form, tree } = question;
  // Not translated: this is markup.
  const picture =
    tree && `<file name="${TREE_FILE}" path="/" encoding="base64">${btoa(treeSvg(tree))}</file>`;
  const common = [
    `<name>${text(name)}</name>`,
    htmlField('questiontext', questionHtml(question), picture),
    htmlField('generalfeedback', listHtml('ol', question.working)),
    '<defaultgrade>1</defaultgrade>',
  ];
  return form.type === 'choice'
    ? entry('multichoice', [...common, ...choiceFields(question, form.options)])
    : entry('numerical', [...common, ...numberFields(question)]);
}

function answerXml(content: string, isRight: boolean, feedback?: Prose, more = ''): string {
  const fields = text(content) + htmlField('feedback', feedback ? proseHtml(feedback) : '') + more;
  // Not translated: this is markup.
  return `<answer fraction="${isRight ? 100 : 0}" format="html">${fields}</answer>`;
}

function choiceFields({ answer, mistakes }: Question, options: Prose[]): string[] {
  return [
    '<single>true</single>',
    '<shuffleanswers>true</shuffleanswers>',
    // An option's letter could be taken for a peg.
    '<answernumbering>none</answernumbering>',
    ...options.map((option, at) => {
      const mistake = mistakes.find((each) => each.answer === String(at));
      return answerXml(proseHtml(option), String(at) === answer, mistake?.feedback);
    }),
  ];
}

/** Moodle takes the first answer that matches, and shows the first right one as the solution. */
function numberFields({ answer, mistakes }: Question): string[] {
  const exact = '<tolerance>0</tolerance>';
  return [
    ...readingsOf(answer).map((reading) => answerXml(reading, true, undefined, exact)),
    ...mistakes.map((mistake) => answerXml(mistake.answer, false, mistake.feedback, exact)),
  ];
}
