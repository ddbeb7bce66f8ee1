/** A unit's name where room is short. What sets it apart from its kin, such as a number, comes last and must stay in view. */
export const abridged = (name: string): string =>
  name.replace('Legion ', '').replace('Advanced', 'Adv.').replace('Construction', 'Con.').replace(' Powerplant', '');
