package hotpotatocheck;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.Consumer;

/** Takes a picture of the objects at each step, in the form that container/heap.hpp describes. */
class Recorder implements Runnable, Consumer<StackFrame> {
  static final int MOST_STEPS = 5000;
  static final int MOST_FRAMES = 60;
  static final int MOST_OBJECTS = 200;
  static final int MOST_ITEMS = 128;

  final Map<String, String> files = new HashMap<>();
  final StackWalker walker;
  final Method getLocals;

  final Map<Class<?>, Integer> classNumbers = new LinkedHashMap<>();
  final Map<Class<?>, List<Field>> knownFields = new HashMap<>();
  final Set<Field> statics = new LinkedHashSet<>();
  final Map<Object, Integer> numbers = new IdentityHashMap<>();
  final Map<Integer, Object> latest = new HashMap<>();
  final List<Object> pictures = new ArrayList<>();
  int steps = 0;
  boolean isListening = true;
  List<Map<String, Object>> places; // Where each call has got to, the outermost first.
  List<Object> frames;
  List<Object> found;
  BitSet isFound;

  /** Only this walker, which the JDK keeps to itself, shows the local variables. */
  Recorder() throws ReflectiveOperationException {
    Class<?> liveFrame = Class.forName("java.lang.LiveStackFrame");
    Method getWalker = liveFrame.getMethod("getStackWalker", Set.class);
    getWalker.setAccessible(true);
    walker = (StackWalker) getWalker.invoke(null, Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE));
    getLocals = liveFrame.getMethod("getLocals");
    getLocals.setAccessible(true);
    for (String[] line : Harness.index) {
      if (line[0].equals("class")) files.put(line[1], line[2]);
    }
  }

  static void start() {
    try {
      System.getProperties().put(Step.RECORDER, new Recorder());
    } catch (ReflectiveOperationException | RuntimeException error) {
      // With no pictures, the report says that the container could not be told.
    }
  }

  static void finish(Map<String, Object> reply) {
    Object recorder = System.getProperties().remove(Step.RECORDER);
    if (recorder != null) reply.put("heap", ((Recorder) recorder).recording());
  }

  synchronized Map<String, Object> recording() {
    isListening = false;
    List<Object> classes = new ArrayList<>();
    for (Class<?> type : classNumbers.keySet()) {
      String file = files.getOrDefault(type.getName(), "");
      String name = file.isEmpty() && !type.isArray() ? type.getName() : type.getSimpleName();
      classes.add(Map.of("name", name, "file", file, "holds_any", Generics.holdsAny(type)));
    }
    return Map.of("classes", classes, "pictures", pictures, "is_cut_short", steps >= MOST_STEPS);
  }

  @Override
  public synchronized void run() {
    if (!isListening) return;
    if (++steps >= MOST_STEPS) throw new Terminal.Stop();
    isListening = false; // A library's collection may call the student's code.
    try {
      takePicture();
      if (frames.size() > MOST_FRAMES) steps = MOST_STEPS;
    } catch (IllegalAccessException | RuntimeException error) {
      steps = MOST_STEPS;
    }
    isListening = true;
  }

  void takePicture() throws IllegalAccessException {
    List<Object> before = frames;
    List<Map<String, Object>> placesBefore = places;
    frames = new ArrayList<>();
    places = new ArrayList<>();
    found = new ArrayList<>();
    isFound = new BitSet();
    walker.forEach(this);
    List<Object> variables = new ArrayList<>();
    for (Field field : statics) {
      String name = field.getDeclaringClass().getName() + "." + field.getName();
      addPointer(name, field.get(null), variables);
    }
    frames.add(Map.of("function", "", "variables", variables));

    List<Object> changed = new ArrayList<>();
    for (int at = 0; at < found.size() && at < MOST_OBJECTS; at++) {
      Object described = describe(found.get(at));
      if (!described.equals(latest.put(numbers.get(found.get(at)), described))) changed.add(described);
    }
    if (!changed.isEmpty() || !frames.equals(before)) {
      // After a return, it is the caller's line that has just been finished.
      if (placesBefore == null) placesBefore = places;
      int depth = Math.min(places.size(), placesBefore.size());
      Map<String, Object> picture = new HashMap<>(placesBefore.get(depth - 1));
      picture.put("frames", frames);
      picture.put("objects", changed);
      pictures.add(picture);
    }
  }

  /** A local variable goes by the number of its slot. */
  @Override
  public void accept(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    String file = files.get(type.getName());
    if (file == null) return;
    places.add(0, Map.of("file", file, "line", frame.getLineNumber()));
    List<Object> variables = new ArrayList<>();
    try {
      Object[] locals = (Object[]) getLocals.invoke(frame);
      for (int slot = 0; slot < locals.length; slot++) addPointer("" + slot, locals[slot], variables);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
    String function = type.getName() + "." + frame.getMethodName();
    frames.add(Map.of("function", function, "class", numberOf(type), "variables", variables));
  }

  void addPointer(String name, Object value, List<Object> variables) {
    Object cell = cell(value);
    if (cell instanceof List) variables.add(List.of(name, cell));
  }

  static boolean isJdks(Class<?> type) {
    return type.getModule().isNamed();
  }

  int numberOf(Class<?> type) {
    if (classNumbers.containsKey(type)) return classNumbers.get(type);
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null && !isJdks(owner); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.isSynthetic() || !field.trySetAccessible()) continue;
        (Modifier.isStatic(field.getModifiers()) ? statics : fields).add(field);
      }
    }
    knownFields.put(type, fields);
    classNumbers.put(type, classNumbers.size());
    return classNumbers.get(type);
  }

  Object cell(Object value) {
    if (value instanceof String || value instanceof Character || value instanceof Boolean) return value;
    if (value instanceof Number && isJdks(value.getClass())) return value.toString();
    if (value == null) return null;
    boolean hasItems = value instanceof Iterable || value instanceof Map || value instanceof BitSet;
    if (isJdks(value.getClass()) && !hasItems && !value.getClass().isArray()) return null;
    numbers.putIfAbsent(value, numbers.size());
    int number = numbers.get(value);
    if (!isFound.get(number)) found.add(value);
    isFound.set(number);
    return List.of(number);
  }

  /** An array of them, or null if the object's items are in its own fields or out of sight. */
  static Object itemsOf(Object value) {
    if (value.getClass().isArray()) return value;
    Class<?> base = value.getClass();
    while (!isJdks(base)) base = base.getSuperclass();
    if (Modifier.isAbstract(base.getModifiers())) return null;
    if (Map.class.isAssignableFrom(base)) return ((Map<?, ?>) value).keySet().toArray();
    return Collection.class.isAssignableFrom(base) ? ((Collection<?>) value).toArray() : null;
  }

  Map<String, Object> describe(Object value) throws IllegalAccessException {
    Map<String, Object> described = new HashMap<>();
    described.put("id", numbers.get(value));
    described.put("class", numberOf(value.getClass()));
    List<Object> fields = new ArrayList<>();
    for (Field field : knownFields.get(value.getClass())) {
      fields.add(Arrays.asList(field.getName(), cell(field.get(value))));
    }
    described.put("fields", fields);
    Object items = itemsOf(value);
    boolean isOpaque = found.size() > MOST_OBJECTS || (items == null && isJdks(value.getClass()));
    if (items != null) {
      List<Object> cells = new ArrayList<>();
      int length = Math.min(Array.getLength(items), MOST_ITEMS);
      for (int at = 0; at < length; at++) cells.add(cell(Array.get(items, at)));
      described.put("items", cells);
      isOpaque |= length == MOST_ITEMS;
    }
    if (items != null && value instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        if (fields.size() == MOST_ITEMS) break;
        fields.add(Arrays.asList(String.valueOf(cell(entry.getKey())), cell(entry.getValue())));
      }
    }
    if (isOpaque) described.put("is_opaque", true);
    return described;
  }
}
