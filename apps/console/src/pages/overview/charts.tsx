import type { CallMinute } from '@toolbus/contracts';
import { count, duration, moment } from '../../format.ts';

type Totals = Omit<CallMinute, 'minute'>;

const MEASURES = [
  { title: 'Calls', tone: 'accent', of: ({ calls }: Totals) => calls, show: count },
  { title: 'Errors', tone: 'bad', of: ({ errors }: Totals) => errors, show: count },
  {
    title: 'Mean latency',
    tone: 'good',
    of: ({ calls, seconds }: Totals) => (calls === 0 ? 0 : (1000 * seconds) / calls),
    show: (ms: number) => (ms === 0 ? '–' : duration(ms)),
  },
];

const HEIGHT = 40;
const STEP = 4;

export function Charts({ minutes }: { minutes: readonly CallMinute[] }) {
  const sum = (field: keyof Totals): number => minutes.reduce((total, minute) => total + minute[field], 0);
  const totals = { calls: sum('calls'), errors: sum('errors'), seconds: sum('seconds') };
  return (
    <div className="charts">
      {MEASURES.map(({ title, tone, of, show }) => {
        const peak = Math.max(...minutes.map(of));
        return (
          <figure key={title} className={`card chart ${tone}`} aria-label={title}>
            <figcaption>
              <span className="muted">{title}</span>
              <strong>{show(of(totals))}</strong>
            </figcaption>
            <svg
              viewBox={`0 0 ${STEP * minutes.length} ${HEIGHT}`}
              preserveAspectRatio="none"
              role="img"
              aria-label={`${title} for each minute of the last hour. The peak is ${show(peak)}.`}
            >
              {minutes.map((each, index) => {
                const height = of(each) === 0 ? 1 : Math.max(2, (HEIGHT * of(each)) / peak);
                const box = { x: STEP * index, y: HEIGHT - height, width: STEP - 1, height };
                return (
                  <rect key={each.minute} className={of(each) === 0 ? 'idle' : undefined} {...box}>
                    <title>{`${moment(each.minute * 60_000)}: ${show(of(each))}`}</title>
                  </rect>
                );
              })}
            </svg>
            <small>
              <span>Last hour</span>
              {peak > 0 && <span>Peak: {show(peak)}</span>}
            </small>
          </figure>
        );
      })}
    </div>
  );
}
