set a = 1;
