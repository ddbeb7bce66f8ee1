import Trash from 'lucide-solid/icons/trash';
import { type JSX, Show } from 'solid-js';
import type { MapLayout } from '../../../shared/bar/map';
import { LIMITS } from '../../../shared/limits';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/fields';
import { changeMarker, type Item, type Marker } from './layout-edit';
import { remove } from './layout-tool';
import { useDrawingEditor } from './session';

/** The game's reclaim time for a feature that sets none, for each unit of metal or energy. */
const RECLAIM_TIME = 6;

export function MarkerFields(props: { layout: MapLayout; item: Item; marker: Marker }): JSX.Element {
  const drawing = useDrawingEditor();
  const change = (fields: Partial<Marker>): void =>
    drawing.changeLayout('Change a figure', (layout) => changeMarker(layout, props.item, fields, drawing.symmetry()));
  const changeWorth = (metal = 0, energy = 0): void =>
    change({ metal, energy, reclaimTime: RECLAIM_TIME * (metal + energy) });
  return (
    <>
      <div class="columns">
        <NumberField label="X" value={props.marker.x} max={props.layout.width} onChange={(x) => change({ x })} />
        <NumberField label="Z" value={props.marker.z} max={props.layout.height} onChange={(z) => change({ z })} />
      </div>
      <Show when={props.item.list === 'metalSpots'}>
        <NumberField
          label="Metal per second"
          hint={
            props.marker.estimated ? 'For a basic extractor. This figure is an estimate.' : 'For a basic extractor.'
          }
          value={props.marker.metal}
          max={1000}
          onChange={(metal) => change({ metal })}
        />
      </Show>
      <Show when={props.item.list === 'startPositions'}>
        <TextField
          label="Role"
          placeholder="front, air, tech or sea"
          value={props.marker.role ?? ''}
          maxLength={LIMITS.nameLength}
          onChange={(role) => change({ role: role.trim() || undefined })}
        />
      </Show>
      <Show when={props.item.list === 'features'}>
        <div class="columns">
          <NumberField
            label="Metal"
            value={props.marker.metal}
            max={1e6}
            onChange={(metal) => changeWorth(metal, props.marker.energy)}
          />
          <NumberField
            label="Energy"
            value={props.marker.energy}
            max={1e6}
            onChange={(energy) => changeWorth(props.marker.metal, energy)}
          />
        </div>
        <NumberField
          label="Reclaim time"
          hint="Divided by build power, it gives the seconds."
          value={props.marker.reclaimTime}
          onChange={(reclaimTime) => change({ reclaimTime })}
        />
      </Show>
      <Button icon={Trash} onClick={() => remove(drawing, props.item)}>
        Remove
      </Button>
    </>
  );
}
