import { t } from '../message.ts';

export const FILE_FAULTS = {
  missing: t`There is no such file.`,
  denied: t`Permission to read it was denied.`,
  'empty-folder': t`It is a folder with no files to check.`,
  'not-ordinary': t`It is not an ordinary file.`,
  'too-large': t`It is too large: the limit is 64 million characters of text.`,
  'not-opened': t`It could not be read. It may have been changed or moved since it was chosen.`,
  'not-checked': t`It could not be checked. It may be too large for this device.`,
};

/** Why a file has no text to judge. */
export type FileFault = keyof typeof FILE_FAULTS;
