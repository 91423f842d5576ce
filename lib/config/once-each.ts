/** For a pure reading of an object that never changes. What it gave is kept for as long as that object is. */
export function onceEach<Subject extends object, Reading>(
  read: (subject: Subject) => Reading,
): (subject: Subject) => Reading {
  const known = new WeakMap<Subject, Reading>();
  return (subject) => {
    const reading = known.get(subject) ?? read(subject);
    known.set(subject, reading);
    return reading;
  };
}
