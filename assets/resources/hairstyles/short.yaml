name: Short
