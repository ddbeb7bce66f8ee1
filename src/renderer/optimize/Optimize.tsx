import './optimize.css';
import Sparkles from 'lucide-solid/icons/sparkles';
import { type JSX, Match, Show, Switch } from 'solid-js';
import { describeGoal, formatScore, type Goal } from '../../shared/goal';
import type { CurvePoint } from '../../shared/search';
import { TimeChart } from '../charts/TimeChart';
import { gameData } from '../editor/document';
import { COLORS } from '../ui/colors';
import { EmptyState } from '../ui/EmptyState';
import { PanelBoundary } from '../ui/PanelBoundary';
import { effortText, Findings } from './Findings';
import { PlacementResult } from './PlacementResult';
import { SearchForm } from './SearchForm';
import { SearchMap } from './SearchMap';
import { StoredSearches } from './StoredSearches';
import { type Searching, viewOf } from './session';

type History = { goal: Goal; curve: CurvePoint[]; seconds: number };

function history(): History | undefined {
  const record = viewOf('found')?.record;
  const shown = record ? { ...record, goal: record.request.goal } : viewOf('searching');
  return shown?.curve.length ? shown : undefined;
}

function ImprovementChart(props: History): JSX.Element {
  const points = (): CurvePoint[] => [
    ...props.curve,
    { seconds: props.seconds, score: props.curve[props.curve.length - 1].score },
  ];
  return (
    <div class="optimize-curve">
      <TimeChart
        title="Improvement while searching"
        curves={[
          {
            label: 'Best so far',
            color: COLORS.accent,
            stepped: true,
            times: points().map(({ seconds }) => seconds),
            values: points().map(({ score }) => score),
          },
        ]}
        end={Math.max(1, props.seconds)}
        format={(score) => formatScore(props.goal, score)}
        fitted
      />
    </div>
  );
}

function Progress(props: { of: Searching }): JSX.Element {
  return (
    <div class="stack padded">
      <h2 class="optimize-title">{describeGoal(props.of.goal, gameData())}</h2>
      <p class="row">
        <b class="optimize-score">{props.of.best ? formatScore(props.of.goal, props.of.best.score) : '…'}</b>
        <span class="muted">so far{props.of.best?.reached === false ? ', short of the goal' : ''}</span>
      </p>
      <progress class="progress" aria-label="Search progress" value={props.of.spent} />
      <p class="faint">{effortText(props.of.evaluated, props.of.seconds)}</p>
    </div>
  );
}

function Results(): JSX.Element {
  const hint =
    'Set a goal and press Search. It starts from the open plan, on its map and with its settings, and leaves that plan as it is.';
  return (
    <Switch fallback={<EmptyState icon={Sparkles} title="Find a faster opening" hint={hint} />}>
      <Match when={viewOf('failed')}>
        {(failed) => (
          <p class="alert" role="alert">
            {failed().message}
          </p>
        )}
      </Match>
      <Match when={viewOf('searching')}>{(searching) => <Progress of={searching()} />}</Match>
      <Match when={viewOf('found')}>{(found) => <Findings record={found().record} chosen={found().chosen} />}</Match>
      <Match when={viewOf('placing')}>
        <div class="stack padded">
          <h2 class="optimize-title">Trying other sites</h2>
          <progress class="progress" aria-label="Placement progress" />
        </div>
      </Match>
      <Match when={viewOf('placed')}>
        {(placed) => <PlacementResult from={placed().from} placement={placed().placement} />}
      </Match>
    </Switch>
  );
}

export function Optimize(): JSX.Element {
  return (
    <div class="optimize">
      <SearchForm />
      <div class="optimize-stage">
        <PanelBoundary name="The map">
          <SearchMap />
        </PanelBoundary>
        <Show when={history()}>
          {(shown) => <ImprovementChart goal={shown().goal} curve={shown().curve} seconds={shown().seconds} />}
        </Show>
      </div>
      <div class="optimize-side">
        <section class="optimize-results scroll" aria-label="Results">
          <Results />
        </section>
        <PanelBoundary name="The list of searches">
          <StoredSearches />
        </PanelBoundary>
      </div>
    </div>
  );
}
