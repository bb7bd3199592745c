import i18next, { type TOptions } from "i18next";
import { language, type Paths } from "../../text/language.ts";

/** Adds texts that come with a later download, and gives their `t`. */
export function phrasebook<Texts>(
  namespace: string,
  english: Texts,
  chinese: Texts,
): (
  key: Paths<Texts> extends infer Key ? (Key extends `${infer Stem}_${string}` ? Stem : Key) : never,
  values?: TOptions,
) => string {
  i18next.addResourceBundle("en", namespace, english).addResourceBundle("zh-CN", namespace, chinese);
  return (key, values) => i18next.t(key as string, { ...values, ns: namespace, lng: language.value });
}
