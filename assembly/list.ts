/** An array that is nothing but its address: no header, no length and no bounds check. */
@unmanaged
export class List<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(this.address(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(this.address(index), value);
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + <usize>index * sizeof<T>();
  }

  /** The part that starts at `index`. */
  @inline
  from(index: i32): List<T> {
    return changetype<List<T>>(this.address(index));
  }
}
