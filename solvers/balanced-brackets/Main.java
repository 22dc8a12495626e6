import java.io.*;
import java.util.*;

public class Main {
  // region: check
  static boolean isBalanced(String line) {
    Deque<Character> stack = new ArrayDeque<>();
    for (char c : line.toCharArray()) {
      if (c == '(' || c == '[') {
        stack.push(c);
        // step: push
      } else if (c == ')' || c == ']') {
        if (stack.isEmpty()) {
          // step: empty
          return false;
        }
        char partner = c == ')' ? '(' : '[';
        if (stack.peek() != partner) {
          // step: mismatch
          return false;
        }
        stack.pop();
        // step: pop
      }
    }
    boolean isEmpty = stack.isEmpty();
    // step: end
    return isEmpty;
  }
  // endregion

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    // region: lines
    while (true) {
      String line = in.readLine();
      if (line.equals(".")) break;
      System.out.println(isBalanced(line) ? "yes" : "no");
    }
    // endregion
  }
}
