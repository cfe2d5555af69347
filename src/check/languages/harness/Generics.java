package hotpotatocheck;

import java.lang.reflect.*;

/** Whether a class could hold items of any type, as far as its declarations say. */
class Generics {
  static final int DEEPEST = 3; // As in a queue that has a list that has nodes.

  static boolean holdsAny(Class<?> type) {
    return holdsAny(type, DEEPEST);
  }

  static boolean holdsAny(Class<?> type, int depth) {
    if (type.isArray()) return isOpen(type.getComponentType(), depth);
    if (Recorder.isJdks(type)) return type.getTypeParameters().length > 0;
    if (depth == 0) return false;
    for (Field field : type.getDeclaredFields()) {
      boolean isItem = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
      if (isItem && field.getType() != type && isOpen(field.getGenericType(), depth - 1)) return true;
    }
    Type parent = type.getGenericSuperclass();
    if (parent == null) return type.getTypeParameters().length > 0;
    return parent != Object.class && isOpen(parent, depth - 1);
  }

  /** T, Object, T[] and Node<T> are open. String, Node<String> and `T extends Player` are not. */
  static boolean isOpen(Type type, int depth) {
    if (type instanceof Class) return type == Object.class || holdsAny((Class<?>) type, depth);
    if (type instanceof GenericArrayType) {
      return isOpen(((GenericArrayType) type).getGenericComponentType(), depth);
    }
    if (type instanceof TypeVariable) {
      return ((TypeVariable<?>) type).getBounds()[0].getTypeName().startsWith("java.");
    }
    if (!(type instanceof ParameterizedType)) return true;
    Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
    for (Type argument : arguments) {
      if (isOpen(argument, depth)) return true;
    }
    return arguments.length == 0 && isOpen(((ParameterizedType) type).getRawType(), depth);
  }
}
