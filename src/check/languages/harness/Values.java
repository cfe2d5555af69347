package hotpotatocheck;

import java.lang.reflect.*;
import java.util.*;

/** What a method returned, made fit for JSON. */
class Values {
  static final int MOST_ITEMS = 1000;

  /** The first method of the type that has one of these names and so many parameters, or null. */
  static Method method(Class<?> type, int parameters, String... names) {
    for (String name : names) {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Method method : owner.getDeclaredMethods()) {
          boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
          if (fits && method.trySetAccessible()) return method;
        }
      }
    }
    return null;
  }

  /** Those of an array, a collection or the student's own queue, front first; or else null. */
  static List<Object> itemsOf(Object value) throws ReflectiveOperationException {
    List<Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
    } else if (value instanceof Collection) {
      items.addAll((Collection<?>) value);
    } else {
      Method size = method(value.getClass(), 0, Harness.queueMethods("size"));
      Method take = method(value.getClass(), 0, Harness.queueMethods("take"));
      if (size != null && take != null) {
        int count = ((Number) size.invoke(value)).intValue();
        while (items.size() < count) items.add(take.invoke(value));
      } else if (value instanceof Iterable) {
        Iterator<?> rest = ((Iterable<?>) value).iterator();
        while (items.size() < MOST_ITEMS && rest.hasNext()) items.add(rest.next());
      } else {
        return null;
      }
    }
    return items.subList(0, Math.min(items.size(), MOST_ITEMS));
  }

  static Object plain(Object value, int depth) throws ReflectiveOperationException {
    if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
    if (value == null || value instanceof Number) return value;
    if (value instanceof CharSequence || value instanceof Boolean) return value.toString();
    if (depth == 0) return null;
    Method winner = method(value.getClass(), 0, "winner", "getWinner");
    if (winner != null) return Collections.singletonMap("winner", plain(winner.invoke(value), depth));
    List<Object> items = value instanceof Map ? null : itemsOf(value);
    if (items != null) {
      for (int at = 0; at < items.size(); at++) items.set(at, plain(items.get(at), depth - 1));
      return items;
    }
    Map<Object, Object> members = new LinkedHashMap<>();
    if (value instanceof Map) members.putAll((Map<?, ?>) value);
    for (Field field : value.getClass().getDeclaredFields()) {
      boolean isOwn = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
      if (isOwn && field.trySetAccessible()) members.put(field.getName(), field.get(value));
    }
    for (Map.Entry<Object, Object> member : members.entrySet()) {
      member.setValue(plain(member.getValue(), depth - 1));
    }
    return members;
  }

  static String json(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof List) {
      StringJoiner list = new StringJoiner(",", "[", "]");
      for (Object item : (List<?>) value) list.add(json(item));
      return list.toString();
    }
    if (value instanceof Map) {
      StringJoiner object = new StringJoiner(",", "{", "}");
      for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
        object.add(String.join(":", json(String.valueOf(member.getKey())), json(member.getValue())));
      }
      return object.toString();
    }
    StringBuilder text = new StringBuilder("\"");
    for (char letter : value.toString().toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\') {
        text.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
      } else {
        text.append(letter);
      }
    }
    return text.append('"').toString();
  }
}
