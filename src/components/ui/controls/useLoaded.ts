import { useLayoutEffect } from 'preact/hooks';
import { useStateFor } from './useStateFor.ts';

interface Loaded<Value> {
  value?: Value;
  hasFailed?: boolean;
}

/** What `load` gives, once it has come. It is loaded afresh for each `key`, and not at all for none. */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useStateFor<Loaded<Value>>(key, {});
  useLayoutEffect(() => {
    let isWanted = true;
    if (key)
      load().then(
        (value) => isWanted && setLoaded({ value }),
        () => isWanted && setLoaded({ hasFailed: true }),
      );
    return () => void (isWanted = false);
  }, [key]);
  return loaded;
}
