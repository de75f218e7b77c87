import { Moon, Sun } from 'lucide-react';
import { createStore } from '../store.ts';

const ITEM = 'toolbus.theme';

const system = matchMedia('(prefers-color-scheme: dark)');
const isDark = createStore(false);

function apply(): void {
  const chosen = localStorage.getItem(ITEM);
  document.documentElement.style.colorScheme = chosen ?? '';
  isDark.set(chosen === null ? system.matches : chosen === 'dark');
}
apply();
system.addEventListener('change', apply);

/** Switching back to the system's theme follows the system again. */
function toggle(): void {
  if (isDark.get() === system.matches) localStorage.setItem(ITEM, system.matches ? 'light' : 'dark');
  else localStorage.removeItem(ITEM);
  apply();
}

export function ThemeButton() {
  const dark = isDark.useValue();
  const label = dark ? 'Use the light theme' : 'Use the dark theme';
  return (
    <button className="quiet icon" aria-label={label} title={label} onClick={toggle}>
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}
