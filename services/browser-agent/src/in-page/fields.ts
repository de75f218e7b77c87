/** What a field would hold for this text, or why it would lose some of it. The field itself is not touched. */
export function fitToField(element: Element, text: string): { value: string } | { refusal: string } {
  const field = element.matches('input, textarea, select') ? element : element.closest('label')?.control;
  if (field instanceof HTMLSelectElement)
    return field.multiple || !text.trim().includes('\n')
      ? { value: text }
      : { refusal: 'The list takes only one option.' };
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return { value: text };

  const probe = document.createElement('input');
  for (const name of ['type', 'min', 'max', 'step', 'value'])
    if (field.hasAttribute(name)) probe.setAttribute(name, field.getAttribute(name) ?? '');
  const formats: Record<string, string> = {
    date: 'a date as YYYY-MM-DD',
    time: 'a 24-hour time as HH:MM or HH:MM:SS',
    'datetime-local': 'a date and time as YYYY-MM-DDTHH:MM',
    month: 'a month as YYYY-MM',
    week: 'a week as YYYY-Www, such as 2027-W05',
    number: 'a number such as -1234.5',
    color: 'a color as #rrggbb',
    range: `a number from ${Number(probe.min)} to ${Number(probe.max || 100)}${probe.step === 'any' ? '' : ` in steps of ${Number(probe.step) || 1}`}`,
  };
  const format = formats[field.type];
  if (format === undefined) {
    const { length } = text.replaceAll('\r\n', '\n');
    if (field.maxLength >= 0 && length > field.maxLength)
      return {
        refusal: `The field takes at most ${field.maxLength} characters, and the text has ${length}.`,
      };
    return field instanceof HTMLInputElement && /[\r\n]/.test(text)
      ? { refusal: 'The field takes one line. To press Enter, pass submit: true.' }
      : { value: text };
  }

  const wanted = text.trim();
  probe.value = wanted;
  let isKept = probe.value !== '' || wanted === '';
  if (field.type === 'color') isKept = probe.value === wanted.toLowerCase();
  if (field.type === 'range') isKept = wanted !== '' && probe.valueAsNumber === Number(wanted);
  return isKept ? { value: probe.value } : { refusal: `The field takes ${format}.` };
}
