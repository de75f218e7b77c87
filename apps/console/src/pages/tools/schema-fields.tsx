import { type Field, typeLabel } from '@toolbus/client';
import { Input, type Options } from '../../ui/inputs.tsx';

export type Typed = ReadonlyMap<string, string>;

function optionsOf({ choices, type, fallback, required }: Field): Options | undefined {
  const offered = choices?.map(({ text, label }) => [text, label] as const);
  const values =
    offered ?? (type === 'boolean' ? ['true', 'false'].map((text) => [text, text] as const) : undefined);
  const unset = fallback === undefined ? (required ? 'Choose…' : 'Not set') : `Default (${fallback})`;
  return values && [['', unset], ...values];
}

function tagOf(field: Field): string {
  const isJson = field.type === 'object' || (field.type === 'array' && !field.item);
  return [
    field.required && 'required',
    !field.choices && typeLabel(field),
    isJson && 'in JSON',
    field.item && 'one on each line',
  ]
    .filter(Boolean)
    .join(' · ');
}

const rowsByType = new Map([
  ['string', 1],
  ['any', 1],
  ['array', 3],
  ['object', 3],
]);

interface Props {
  readonly fields: readonly Field[];
  readonly typed: Typed;
  readonly onChange: (typed: Typed) => void;
}

export const SchemaFields = ({ fields, typed, onChange }: Props) =>
  fields.map((field) => (
    <Input
      key={field.name}
      label={field.title ?? field.name}
      tag={tagOf(field)}
      hint={field.description}
      placeholder={field.fallback}
      options={optionsOf(field)}
      rows={rowsByType.get(field.type)}
      code={field.type === 'array' || field.type === 'object'}
      value={typed.get(field.name) ?? ''}
      onChange={(text) => onChange(new Map(typed).set(field.name, text))}
    />
  ));
