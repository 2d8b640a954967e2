/** Input for the check that texts survive a page translator. */
export const sample = (alone: string, beside: string, sometimes: number, list: string[], isShown: boolean) => (
  <div>
    <p>{alone}</p>
    <p>
      {beside} <b>{isShown && alone}</b>
    </p>
    <p>
      <br />
      {isShown && sometimes}
    </p>
    <p>{list}</p>
    {alone && <hr />}
  </div>
);
