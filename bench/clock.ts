/** Processor time, which unlike the wall clock does not count what else the machine is doing. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
