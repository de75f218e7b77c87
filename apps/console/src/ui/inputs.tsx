import { Search } from 'lucide-react';
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from 'react';

export type Options = readonly (readonly [value: string, label: string])[];

interface InputProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Beside the label. */
  readonly tag?: string;
  readonly hint?: ReactNode;
  readonly placeholder?: string;
  /** Makes it a text area. */
  readonly rows?: number;
  /** Makes it a menu. */
  readonly options?: Options;
  readonly secret?: boolean;
  readonly code?: boolean;
  readonly required?: boolean;
  readonly disabled?: boolean;
  readonly invalid?: boolean;
}

/** A text area that looks like one line acts like one. Shift+Enter and pasting still give it more. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.form?.requestSubmit();
}

export function Input({
  label,
  onChange,
  tag,
  hint,
  rows,
  options,
  secret,
  code,
  invalid,
  ...rest
}: InputProps) {
  const id = useId();
  const control = {
    ...rest,
    id,
    className: code ? 'code' : undefined,
    'aria-invalid': invalid,
    'aria-describedby': hint ? `${id}-hint` : undefined,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  const typing = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
  return (
    <div className="field">
      <div>
        <label htmlFor={id}>{label}</label> {tag && <small>{tag}</small>}
      </div>
      {options ? (
        <select {...control}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea {...control} {...typing} rows={rows} onKeyDown={rows === 1 ? submitOnEnter : undefined} />
      ) : (
        <input {...control} {...typing} type={secret ? 'password' : 'text'} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ToggleProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export const Checkbox = ({ checked, onChange, children }: ToggleProps) => (
  <label className="checkbox">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    <span>{children}</span>
  </label>
);

type Labelled = Pick<InputProps, 'label' | 'value' | 'onChange'>;

/** Radio buttons, drawn as a row of chips. */
export function Chips({ label, value, onChange, options }: Labelled & { options: Options }) {
  const name = useId();
  return (
    <div className="chips" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

export const SearchBox = ({ label, value, onChange }: Labelled) => (
  <div className="search">
    <Search />
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      spellCheck={false}
      onChange={(event) => onChange(event.target.value)}
    />
  </div>
);
