package hotpotatocheck;

import java.lang.reflect.*;
import java.util.*;

/** Something that can be called: a method, a constructor, or one and then the other. */
class Entry {
  static final Set<Class<?>> NUMBERS = Set.of(int.class, long.class, Integer.class, Long.class);

  final Collection<Class<?>> submitted;
  final String file;
  final Constructor<?> constructor; // Null for a static method.
  final Method method;
  final List<Parameter> parameters = new ArrayList<>();

  Entry(Map<Class<?>, String> files, Class<?> owner, Constructor<?> constructor, Method method) {
    this.submitted = files.keySet();
    this.file = files.get(owner);
    this.constructor = constructor;
    this.method = method;
    if (constructor != null) parameters.addAll(List.of(constructor.getParameters()));
    if (method != null && !isProgram()) parameters.addAll(List.of(method.getParameters()));
  }

  /** Always in the same order. */
  static List<Entry> allIn(Map<Class<?>, String> files) {
    List<Entry> entries = new ArrayList<>();
    for (Class<?> owner : files.keySet()) {
      Collection<Constructor<?>> constructors = new ArrayList<>();
      if (!Modifier.isAbstract(owner.getModifiers())) constructors = sorted(owner.getDeclaredConstructors());
      for (Method method : sorted(owner.getDeclaredMethods())) {
        if (method.isSynthetic()) continue;
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        for (Constructor<?> constructor : isStatic ? Collections.<Constructor<?>>singleton(null) : constructors) {
          Entry entry = new Entry(files, owner, constructor, method);
          if (!entry.takesAGame()) continue;
          entries.add(entry);
          break;
        }
      }
      for (Constructor<?> constructor : constructors) {
        Entry entry = new Entry(files, owner, constructor, null);
        if (entry.takesAGame()) entries.add(entry);
      }
    }
    return entries;
  }

  /** Those with the fewest parameters come first. */
  static <T extends Executable> Collection<T> sorted(T[] all) {
    Map<String, T> inOrder = new TreeMap<>();
    for (T one : all) inOrder.put(String.valueOf(one.getParameterCount()).concat(one.toString()), one);
    return inOrder.values();
  }

  boolean isProgram() {
    if (method == null || !method.getName().equals("main")) return false;
    return method.getParameterCount() == 0 || method.getParameterTypes()[0] == String[].class;
  }

  boolean takesAGame() {
    if (isProgram()) return parameters.isEmpty();
    int lists = 0;
    for (Parameter parameter : parameters) {
      if (typeOf(parameter) == null) return false;
      if (!typeOf(parameter).equals("number")) lists++;
    }
    return lists <= 1 && parameters.size() >= 2 && parameters.size() <= 4;
  }

  /** The type itself, or for an interface, the submission's first class that implements it. */
  Class<?> implementationOf(Class<?> type) {
    if (!Modifier.isAbstract(type.getModifiers())) return type;
    for (Class<?> other : submitted) {
      if (type.isAssignableFrom(other) && !Modifier.isAbstract(other.getModifiers())) return other;
    }
    return type;
  }

  Method adderOf(Class<?> type) {
    // A StringBuilder, for one, has `append` and is no queue.
    if (type.getName().startsWith("java.") && !Iterable.class.isAssignableFrom(type)) return null;
    return Values.method(implementationOf(type), 1, Harness.queueMethods("add"));
  }

  /** Its word in the protocol, or null if it can take no part of a game. */
  String typeOf(Parameter parameter) {
    Class<?> type = parameter.getType();
    if (NUMBERS.contains(type)) return "number";
    Type item = type.getComponentType();
    if (item == null && !Iterable.class.isAssignableFrom(type) && adderOf(type) == null) return null;
    if (parameter.getParameterizedType() instanceof ParameterizedType) {
      item = ((ParameterizedType) parameter.getParameterizedType()).getActualTypeArguments()[0];
    } else if (item == null && adderOf(type) != null) {
      item = adderOf(type).getParameterTypes()[0];
    }
    if (item == int.class || item == Integer.class) return "seats";
    boolean takesText = !(item instanceof Class) || ((Class<?>) item).isAssignableFrom(String.class);
    return takesText ? "names" : null;
  }

  Map<String, Object> description() {
    if (isProgram()) return Map.of("kind", "program", "name", file, "file", file);
    List<Object> described = new ArrayList<>();
    for (Parameter parameter : parameters) {
      described.add(Map.of("name", parameter.getName(), "type", typeOf(parameter)));
    }
    String name = (method == null ? constructor : method).getDeclaringClass().getSimpleName();
    if (method != null) name = String.join(".", name, method.getName());
    String kind = method == null ? "constructor" : "function";
    return Map.of("kind", kind, "name", name, "file", file, "parameters", described);
  }

  Object argument(Parameter parameter, String json) throws ReflectiveOperationException {
    Class<?> type = parameter.getType();
    if (type == Long.class) return Long.valueOf(json);
    if (NUMBERS.contains(type)) return Integer.valueOf(json);
    List<Object> items = new ArrayList<>();
    for (String item : json.substring(1, json.length() - 1).split(", ")) {
      items.add(item.startsWith("\"") ? item.replace("\"", "") : Integer.valueOf(item));
    }
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
      return array;
    }
    if (type.isAssignableFrom(ArrayList.class)) return items;
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
    Constructor<?> maker = implementationOf(type).getDeclaredConstructor();
    maker.trySetAccessible();
    Object line = maker.newInstance();
    for (Object item : items) adderOf(type).invoke(line, item);
    return line;
  }

  Object call(String[] words) throws ReflectiveOperationException {
    List<Object> arguments = new ArrayList<>();
    for (Parameter parameter : parameters) arguments.add(argument(parameter, words[arguments.size()]));
    if (isProgram() && method.getParameterCount() == 1) arguments.add(words);
    Object owner = null;
    if (constructor != null) {
      List<Object> first = arguments.subList(0, constructor.getParameterCount());
      constructor.setAccessible(true);
      owner = constructor.newInstance(first.toArray());
      first.clear();
    }
    if (method == null) return owner;
    method.setAccessible(true);
    return method.invoke(owner, arguments.toArray());
  }
}
