import TriangleAlert from 'lucide-solid/icons/triangle-exclamation-point';
import { ErrorBoundary, type JSX } from 'solid-js';
import { Button } from './Button';
import { EmptyState } from './EmptyState';
import { messageOf } from './toast';

/** Keeps an error inside the panel that raised it. */
export function PanelBoundary(props: { name: string; children: JSX.Element }): JSX.Element {
  const fallback = (error: unknown, reset: () => void): JSX.Element => {
    console.error(error);
    return (
      <EmptyState icon={TriangleAlert} title={`${props.name} ran into an error`} hint={messageOf(error)}>
        <Button onClick={reset}>Try again</Button>
      </EmptyState>
    );
  };
  return <ErrorBoundary fallback={fallback}>{props.children}</ErrorBoundary>;
}
