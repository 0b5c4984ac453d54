/** Whether a text begins with a Chinese character. */
export const isHan = (text: string): boolean => /^\p{Script=Han}/u.test(text);

export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text);
