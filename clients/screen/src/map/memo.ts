// preact/compat has a memo, but importing it changes how the whole page's events work.

import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component that is drawn again only when one of its props is another object. */
export function memo<P extends object>(draw: (props: P) => ComponentChildren): ComponentClass<P> {
  return class extends Component<P> {
    shouldComponentUpdate(next: P): boolean {
      return (Object.keys(next) as (keyof P)[]).some((name) => next[name] !== (this.props as P)[name]);
    }
    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}

/** Caches a function's result for each object that it is given. */
export function memoByObject<K extends object, V extends object>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
