a = load '$country';
